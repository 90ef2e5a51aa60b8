import path from 'node:path';
import { entriesIn, parseJson, storedTranscripts, textIn, toolDetail } from '@belay/sdk';
import type { ConversationEntry, Part } from '@belay/sdk';
import { foldersOf, homeOf, transcriptOf } from '../home';
import { titleIn } from '../store';

/** Formats as of 2026.11.13. Cursor wraps what was typed in context of its own. */
const TYPED = /<user_query>\s*(.*?)\s*<\/user_query>/s;
const WRITING_TOOLS = ['Write', 'StrReplace', 'Edit', 'Delete'];

export const conversation: Part<'conversation'> = {
  notes: { conversation: 'Its transcript has no times, so a turn has no cost. A fork is a hand-over.' },
  rungs({ files, z }) {
    const text = z.string().optional();
    const metaSchema = z.object({ cwd: z.string(), title: z.string().nullish() });
    const block = z.object({ text, name: text, input: z.unknown().optional() });
    const lineSchema = z.object({
      role: text,
      status: text,
      message: z.object({ content: z.array(block) }).optional(),
    });

    function entriesOf({ role, status, message }: ReturnType<typeof lineSchema.parse>): ConversationEntry[] {
      if (status === 'aborted') return [{ type: 'stopped', outcome: 'interrupted' }];
      if (status === 'error') return [{ type: 'stopped', outcome: 'failed' }];
      return (message?.content ?? []).flatMap(({ text = '', name, input }): ConversationEntry[] => {
        const typed = TYPED.exec(text)?.[1];
        if (role === 'user') return typed ? [{ type: 'prompt', text: typed }] : [];
        if (!name) return [{ type: 'said', text }];
        const file = textIn(input, ['path', 'file_path']);
        const detail = toolDetail([textIn(input, ['command', 'pattern']), file]);
        return [{ type: 'tool', name, detail, files: file && WRITING_TOOLS.includes(name) ? [file] : [] }];
      });
    }

    return {
      conversation: {
        async list({ env }, wanted) {
          const store = path.join(homeOf({ env }), 'chats');
          const chat = async (folder: string, id: string) => {
            const meta = parseJson(await files.readText(path.join(store, folder, id, 'meta.json')), metaSchema);
            if (!meta) return [];
            const file = transcriptOf(foldersOf({ env, cwd: meta.cwd }), id);
            return [{ id, file, cwd: meta.cwd, title: titleIn(meta) }];
          };
          const chats = [];
          for (const folder of await files.list(store))
            for (const id of await files.list(path.join(store, folder)))
              if (id === (wanted ?? id)) chats.push(...(await chat(folder, id)));
          return storedTranscripts(files, chats);
        },
        parse: (records) => entriesIn(records, lineSchema, entriesOf),
      },
    };
  },
};
