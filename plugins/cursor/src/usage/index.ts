import path from 'node:path';
import { filesEndingIn, parseJson, tally, type Part } from '@belay/sdk';
import { homeOf } from '../home';
import { titleIn } from '../store';
import { turnLogOf, turnSchema } from './turn-log';

export { logTurn } from './turn-log';

export const usage: Part<'usage'> = {
  notes: {
    usage: 'Cursor saves no usage. Belay notes the tokens of the turns that it runs, after `belay integrate cursor`.',
  },
  rungs(services) {
    const { files, z } = services;
    const loggedSchema = turnSchema(z).extend({ at: z.number() });
    const metaSchema = z.object({
      cwd: z.string().optional(),
      title: z.string().nullish(),
      updatedAtMs: z.number().optional(),
      hasConversation: z.boolean().optional(),
    });

    return {
      usage: {
        async sources({ env }, id = '') {
          const chats = path.join(homeOf({ env }), 'chats');
          const described = (await filesEndingIn(files, chats, 'meta.json', 2)).filter((file) => file.includes(id));
          return [{ path: turnLogOf(services), markers: [] }, ...described.map((file) => ({ path: file }))];
        },

        async read({ source, records }) {
          if (!source.markers) {
            const meta = parseJson(await files.readText(source.path), metaSchema);
            if (!meta) throw new Error('it does not describe a Cursor chat');
            const id = path.basename(path.dirname(source.path));
            const usedAt = meta.hasConversation === false ? undefined : meta.updatedAtMs;
            return { conversations: [{ id, cwd: meta.cwd, title: titleIn(meta), usedAt }] };
          }
          return tally(records, (record, { responses }) => {
            const turn = loggedSchema.parse(record);
            const {
              conversation_id: conversationId,
              cache_read_tokens: cacheRead,
              cache_write_tokens: cacheWrite,
            } = turn;
            responses.push({
              id: `${conversationId}:${turn.generation_id ?? turn.at}:${turn.loop_count}`,
              ...{ conversationId, at: turn.at, model: turn.model, cacheRead, cacheWrite, output: turn.output_tokens },
              // Its input includes the cached tokens.
              freshInput: Math.max(0, turn.input_tokens - (cacheRead ?? 0) - (cacheWrite ?? 0)),
            });
          });
        },
      },
    };
  },
};
