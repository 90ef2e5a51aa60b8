import fs from 'node:fs';
import type { Belay } from '../rig/belay';

/** Lines as Claude Code 2.1.358 writes them, with only what the ledger reads. */

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function response(id, tokens, { at = '2026-03-10T12:00:00Z', model = 'claude-opus-4-8', ...fields } = {}) {
  const { input = 0, read = 0, write5m = 0, write1h = 0, output = 0 } = tokens;
  const usage = {
    input_tokens: input,
    cache_creation_input_tokens: write5m + write1h,
    cache_read_input_tokens: read,
    output_tokens: output,
    cache_creation: { ephemeral_1h_input_tokens: write1h, ephemeral_5m_input_tokens: write5m },
  };
  const message = { id, role: 'assistant', model, content: [{ type: 'text', text: 'Done.' }], usage };
  return { message, type: 'assistant', timestamp: at, cwd: '/work/shop', ...fields };
}

export const title = (customTitle) => ({ type: 'custom-title', customTitle });

export function transcript(belay: Belay, name: string, ...records) {
  return belay.user.write(`.claude/projects/-work-shop/${name}.jsonl`, jsonLines(...records));
}

export const append = (file: string, ...records) => fs.appendFileSync(file, jsonLines(...records));

/** A report's rows by their keys. */
export async function rowsBy(belay: Belay, by: string, query = {}) {
  const { rows } = await belay.call('usage.report', { by, timeZone: 'UTC', ...query });
  return Object.fromEntries(rows.map((row) => [row.key, row]));
}
