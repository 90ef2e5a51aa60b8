import path from 'node:path';
import { parseJson, readJsonLines, type ActivityEvent, type Services, type TurnOutcome } from '@belay/sdk';
import type { ConversationPlace } from './memory';
import { detailOf, fileWrittenBy } from './tools';

const OUTCOMES: Partial<Record<string, TurnOutcome>> = { end_turn: 'done', cancelled: 'interrupted' };
/** How far apart a prompt's time in the log and the card's turning busy may be. More takes in other cards' prompts. */
const SAME_MOMENT_MS = 2000;

export const logIn = (folder: string): string => path.join(folder, 'messages.jsonl');

/** V3 keeps each conversation in `sessions/<hash>/sess_<uuid>` (2.35.1). How it makes the hash is not known. */
export function v3Store({ files, z }: Services) {
  const aboutSchema = z.object({ workspacePaths: z.array(z.string()) });
  const lineSchema = z.object({
    timestamp: z.string().optional(),
    payload: z.object({
      type: z.string(),
      toolName: z.string().optional(),
      toolCallId: z.string().optional(),
      args: z.unknown().optional(),
      status: z.string().optional(),
      stopReason: z.string().optional(),
      boundarySource: z.string().optional(),
    }),
  });
  type Line = ReturnType<typeof lineSchema.parse>;

  function meaningOf({ payload }: Line, place: ConversationPlace): ActivityEvent[] {
    const { toolName: tool, toolCallId: id = '', args, status = '', stopReason = '' } = payload;
    switch (payload.type) {
      case 'turn_start':
        return [{ type: 'working' }];
      case 'tool_call': {
        if (!tool) return [];
        const file = fileWrittenBy(tool, args);
        if (file) place.writing[id] = file;
        return [{ type: 'toolStarted', tool, detail: detailOf(args), id }];
      }
      case 'tool_result': {
        const file = /fail|error|denied|cancel/i.test(status) ? undefined : place.writing[id];
        delete place.writing[id];
        return [{ type: 'toolEnded', id }, ...(file ? [{ type: 'filesTouched', paths: [file] } as const] : [])];
      }
      case 'turn_end': {
        place.writing = {};
        // A recovered end closes a turn that an earlier process lost.
        const outcome = payload.boundarySource === 'recovered' ? undefined : OUTCOMES[stopReason];
        return outcome ? [{ type: 'turnEnded', outcome }] : [{ type: 'toolEnded' }];
      }
      default:
        return [];
    }
  }

  async function folders(store: string): Promise<string[]> {
    const hashes = (await files.list(store)).filter((name) => /^[0-9a-f]+$/.test(name));
    const inside = async (hash: string) =>
      (await files.list(path.join(store, hash)))
        .filter((name) => name.startsWith('sess_'))
        .map((name) => path.join(store, hash, name));
    return (await Promise.all(hashes.map(inside))).flat();
  }

  /** The time of the prompt in one conversation that came nearest to `at`, and later than `after`. */
  async function promptNear(folder: string, { at, after }: Moment): Promise<number | undefined> {
    if (((await files.stat(logIn(folder)))?.modifiedAt ?? 0) < at - SAME_MOMENT_MS) return undefined;
    return ((await files.readText(logIn(folder))) ?? '')
      .split('\n')
      .flatMap((text) => (text.includes('"turn_start"') && parseJson(text, lineSchema)) || [])
      .map(({ timestamp = '' }) => Date.parse(timestamp))
      .filter((time) => time > after && Math.abs(time - at) <= SAME_MOMENT_MS)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at))[0];
  }

  return {
    folders,
    folderOf: async (store: string, id: string) => (await folders(store)).find((each) => path.basename(each) === id),

    newEvents: async (place: ConversationPlace) =>
      (await readJsonLines(files, logIn(place.folder), place, lineSchema)).flatMap((line) => meaningOf(line, place)),

    /** The conversation in `cwd` that got a prompt at a moment. The one in `current` wins if it got one too. */
    async promptedAt(store: string, cwd: string, moment: Moment, current?: string) {
      const own = current && (await promptNear(current, moment));
      if (current && own) return { id: path.basename(current), promptAt: own };
      const candidates = await Promise.all(
        (await folders(store)).map(async (folder) => {
          const promptAt = await promptNear(folder, moment);
          if (!promptAt) return [];
          const about = parseJson(await files.readText(path.join(folder, 'session.json')), aboutSchema);
          return about?.workspacePaths.includes(cwd) ? [{ id: path.basename(folder), promptAt }] : [];
        }),
      );
      return candidates.flat().sort((a, b) => Math.abs(a.promptAt - moment.at) - Math.abs(b.promptAt - moment.at))[0];
    },
  };
}

interface Moment {
  at: number;
  after: number;
}
