import path from 'node:path';
import { parseJson, type ActivityEvent, type Services, type TurnOutcome } from '@belay/sdk';
import { transcriptOf, type Folders } from './home';
import type { ChatPlace } from './memory';

interface Turn {
  outcome?: TurnOutcome;
}

const OUTCOMES = { success: 'done', error: 'failed', aborted: 'interrupted' } as const;
const PLACEHOLDER_TITLE = 'New Agent';
/** Spares parsing the replies, which are most of a transcript. */
const MARKS_A_TURN = /"role":\s*"user"|"type":\s*"turn_ended"/;

/** The title in a chat's `meta.json`, once it has one of its own. */
export const titleIn = (meta: { title?: string | null } | undefined): string | undefined =>
  (meta?.title !== PLACEHOLDER_TITLE && meta?.title) || undefined;

function eventsSince(read: NonNullable<ChatPlace['read']>, turns: readonly Turn[]): ActivityEvent[] {
  return turns.flatMap(({ outcome }, at): ActivityEvent[] => {
    const isNew = at >= read.prompts;
    const hasJustEnded = outcome && (isNew || (at === read.prompts - 1 && !read.ended));
    return [
      ...(isNew ? [{ type: 'promptSubmitted' } as const] : []),
      ...(hasJustEnded ? [{ type: 'turnEnded', outcome } as const] : []),
    ];
  });
}

export function chatStore({ files, z }: Services) {
  const metaSchema = z.object({ title: z.string().nullish() });
  const lineSchema = z.object({
    role: z.string().optional(),
    type: z.string().optional(),
    status: z.enum(['success', 'error', 'aborted']).optional(),
  });

  /** Cursor may rewrite a transcript, so a place in it is a count of prompts and never an offset. */
  async function turnsIn(file: string): Promise<Turn[]> {
    const turns: Turn[] = [];
    for (const text of ((await files.readText(file)) ?? '').split('\n')) {
      const line = MARKS_A_TURN.test(text) ? parseJson(text, lineSchema) : undefined;
      const last = turns.at(-1);
      if (line?.role === 'user') turns.push({});
      else if (last && line?.type === 'turn_ended' && line.status) last.outcome = OUTCOMES[line.status];
    }
    return turns;
  }

  return {
    /** Nothing of a chat is on disk before its first turn. */
    has: ({ chats }: Folders, id: string) => files.exists(path.join(chats, id)),

    /** Takes all that the chat holds now for history. */
    async skipHistory(folders: Folders, place: ChatPlace): Promise<void> {
      place.read = { prompts: (await turnsIn(transcriptOf(folders, place.id))).length, ended: true };
    },

    async newTurns(folders: Folders, place: ChatPlace): Promise<ActivityEvent[]> {
      const file = transcriptOf(folders, place.id);
      const stats = await files.stat(file);
      const stamp = JSON.stringify(stats ?? null);
      if (stamp === place.stamp) return [];
      const turns = await turnsIn(file);
      // Caught in the middle of a rewrite. Taking this for the chat's start would replay its history.
      if (turns.length === 0 && (stats || place.read)) return [];
      place.stamp = stamp;
      const isOver = turns.at(-1)?.outcome !== undefined;
      // In a chat that was entered from inside the CLI, only a turn that is still open is new.
      const read = place.read ?? { prompts: turns.length - (turns.length > 0 && !isOver ? 1 : 0), ended: true };
      const ended = isOver || (turns.length <= read.prompts && read.ended);
      place.read = { prompts: turns.length, ended };
      return eventsSince(read, turns);
    },

    async newTitle({ chats }: Folders, place: ChatPlace): Promise<ActivityEvent[]> {
      const title = titleIn(parseJson(await files.readText(path.join(chats, place.id, 'meta.json')), metaSchema));
      if (!title || title === place.title) return [];
      place.title = title;
      return [{ type: 'titleChanged', title }];
    },
  };
}
