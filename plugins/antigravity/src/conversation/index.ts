import { fileURLToPath } from 'node:url';
import { entriesIn, parseJson, storedTranscripts, timeOf } from '@belay/sdk';
import type { ConversationEntry, Part } from '@belay/sdk';
import { storeOf, summariesOf, transcriptOf } from '../home';
import { detailOf, fileWrittenBy } from '../tools';

/** Formats as of 1.4. agy adds metadata of its own after what was typed. */
const TYPED = /<USER_REQUEST>\s*(.*?)\s*<\/USER_REQUEST>/s;
// Its columns differ between versions.
const SUMMARIES = "SELECT * FROM conversation_summaries WHERE ? IN (conversation_id, '')";

export const conversation: Part<'conversation'> = {
  notes: { conversation: 'A fork is a hand-over.' },
  rungs({ files, query, z }) {
    const text = z.string().nullish();
    const summaries = z.array(
      z.object({ conversation_id: z.string(), title: text, workspace_uris: text, parent_conversation_id: text }),
    );
    const uris = z.array(z.string().startsWith('file:///'));
    const stepSchema = z.object({
      ...{ type: z.string(), content: text, created_at: z.string().optional() },
      tool_calls: z.array(z.object({ name: z.string(), args: z.unknown().optional() })).nullish(),
    });

    function entriesOf({
      type,
      content,
      created_at,
      tool_calls,
    }: ReturnType<typeof stepSchema.parse>): ConversationEntry[] {
      const typed = type === 'USER_INPUT' && TYPED.exec(content ?? '')?.[1];
      if (typed) return [{ type: 'prompt', text: typed, at: timeOf(created_at) }];
      if (type === 'ERROR_MESSAGE') return [{ type: 'stopped', outcome: 'failed', reason: content ?? undefined }];
      if (type !== 'PLANNER_RESPONSE') return [];
      const calls = (tool_calls ?? []).map(({ name, args }): ConversationEntry => {
        const file = fileWrittenBy(name, args);
        return { type: 'tool', name, detail: detailOf(args), files: file ? [file] : [] };
      });
      return [{ type: 'said', text: content ?? '' }, ...calls];
    }

    return {
      conversation: {
        async list(account, wanted = '') {
          const store = storeOf(account);
          const rows = summaries.parse((await query(summariesOf(store), SUMMARIES, [wanted])) ?? []);
          const conversations = rows.flatMap(
            ({ conversation_id: id, title, workspace_uris, parent_conversation_id }) => {
              const [uri] = parseJson(workspace_uris ?? '', uris) ?? [];
              const about = { cwd: uri && fileURLToPath(uri), title: title ?? undefined };
              return parent_conversation_id ? [] : { id, file: transcriptOf(store, id), ...about };
            },
          );
          return storedTranscripts(files, conversations);
        },
        parse: (records) => entriesIn(records, stepSchema, entriesOf),
      },
    };
  },
};
