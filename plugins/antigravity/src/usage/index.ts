import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseJson, tally, type Part } from '@belay/sdk';
import { storeOf, summariesOf, transcriptOf } from '../home';

const ABOUT = `
  SELECT conversation_id AS id, title, workspace_uris AS folders, coalesce(parent_conversation_id, '') AS parent
  FROM conversation_summaries`;

export const usage: Part<'usage'> = {
  notes: {
    usage:
      'Antigravity records no cost, model or cache writes, and older versions no tokens. Its input is taken to exclude cached input.',
  },
  rungs({ files, query, z }) {
    const count = z
      .number()
      .nullish()
      .transform((value) => value ?? undefined);
    const summarySchema = z.object({
      id: z.string(),
      title: z.string().nullable(),
      folders: z.string().nullable(),
      parent: z.string(),
    });
    const stepSchema = z.object({
      step_index: z.number(),
      type: z.string(),
      created_at: z.string(),
      input_tokens: count,
      output_tokens: count,
      cache_read_tokens: count,
    });
    const foldersSchema = z.array(z.string().transform((uri) => fileURLToPath(uri)));

    const summariesIn = async (file: string) => summarySchema.array().parse((await query(file, ABOUT)) ?? []);

    return {
      usage: {
        async sources(account, wanted) {
          const store = path.resolve(storeOf(account));
          const summaries = summariesOf(store);
          // A database that cannot be read is reported as a source of its own.
          const parents = new Map((await summariesIn(summaries).catch(() => [])).map(({ id, parent }) => [id, parent]));
          const rootOf = (id: string, depth = 0): string => {
            const parent = parents.get(id);
            return parent && depth < parents.size ? rootOf(parent, depth + 1) : id;
          };
          const transcripts = (await files.list(path.join(store, 'brain')))
            .map((id) => ({
              path: transcriptOf(store, id),
              conversationId: rootOf(id),
              markers: ['_RESPONSE"', '_tokens"'],
            }))
            .filter(({ conversationId }) => !wanted || conversationId === wanted);
          return [...transcripts, { path: summaries }];
        },

        async read({ source: { path: file, conversationId }, records }) {
          if (!conversationId) {
            const roots = (await summariesIn(file)).filter(({ parent }) => !parent);
            return {
              conversations: roots.map(({ id, title, folders }) => ({
                id,
                title: title || undefined,
                cwd: parseJson(folders ?? undefined, foldersSchema)?.[0],
              })),
            };
          }
          return tally(records, (record, found) => {
            const step = stepSchema.parse(record);
            const { input_tokens: freshInput, cache_read_tokens: cacheRead, output_tokens: output } = step;
            const at = Date.parse(step.created_at);
            if (freshInput === undefined && output === undefined) {
              found.conversations.push({ id: conversationId, usedAt: at });
              return;
            }
            // A step has no id, and a copy of it has all of these in common with it.
            const id = [step.step_index, step.created_at, freshInput, output].join(':');
            found.responses.push({ id, conversationId, at, freshInput, cacheRead, output });
          });
        },
      },
    };
  },
};
