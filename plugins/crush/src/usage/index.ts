import type { Part } from '@belay/sdk';
import { PLACEHOLDER_TITLES } from '../database';
import { cardFolders, databaseIn, projectFolders } from '../home';

const PAGE_ROWS = 1000;

// Times are in seconds. A conversation's cost includes its titles and sub-agents, whose own rows are left out (0.46.1).
const RESPONSES = `
  SELECT messages.rowid AS row, messages.id, session_id AS conversationId, finished_at * 1000 AS at, model,
         provider AS vendor
  FROM messages JOIN sessions ON sessions.id = session_id
  WHERE parent_session_id IS NULL AND role = 'assistant' AND messages.rowid > ? AND finished_at >= ?
  ORDER BY messages.rowid LIMIT ${PAGE_ROWS}`;
const CONVERSATIONS = `
  SELECT id, title, cost, updated_at * 1000 AS at FROM sessions WHERE parent_session_id IS NULL AND updated_at >= ?`;

interface Memory {
  /** In seconds. What ended before it has been read. */
  since?: number;
  /** How far a reading of several pages has come. */
  row?: number;
}

export const usage: Part<'usage'> = {
  notes: { usage: 'Crush records what a conversation has cost, and no token counts.' },
  rungs(services) {
    const { query, z } = services;
    const text = z
      .string()
      .nullable()
      .transform((value) => value || undefined);
    const responseSchema = z.object({
      row: z.number(),
      id: z.string(),
      conversationId: z.string(),
      at: z.number(),
      model: text,
      vendor: text,
    });
    const conversationSchema = z.object({ id: z.string(), title: text, cost: z.number(), at: z.number() });

    return {
      usage: {
        sources: async (account) => [
          ...(await projectFolders(services, account)).map(({ folder, cwd }) => ({ path: databaseIn(folder), cwd })),
          ...(await cardFolders(services)).map((folder) => ({ path: databaseIn(folder) })),
        ],

        async read({ source, memory: notes }) {
          const memory: Memory = notes;
          const { since = 0, row = 0 } = memory;
          // The totals first, so that none is ahead of the responses that it pays for.
          const changed = conversationSchema.array().parse((await query(source.path, CONVERSATIONS, [since])) ?? []);
          const responses = responseSchema.array().parse((await query(source.path, RESPONSES, [row, since])) ?? []);
          const more = responses.length === PAGE_ROWS;
          memory.row = more ? responses.at(-1)?.row : 0;
          if (more) return { responses, more };

          memory.since = changed.reduce((latest, { at }) => Math.max(latest, at / 1000), since);
          return {
            responses,
            conversations: changed.map(({ id, title }) => ({
              id,
              title: PLACEHOLDER_TITLES.includes(title ?? '') ? undefined : title,
            })),
            totals: changed.map(({ id, cost, at }) => ({ conversationId: id, at, costUsd: cost })),
          };
        },
      },
    };
  },
};
