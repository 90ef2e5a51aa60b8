import fs from 'node:fs/promises';
import path from 'node:path';
import { messageOf, type Services } from '@belay/sdk';

/** Cursor tells a turn's tokens to its `stop` hook and to nothing else (2026.11.13), so the plugin keeps the record. */

export const turnLogOf = ({ dataDir }: Services): string => path.join(dataDir, 'turns.jsonl');

/** What is kept of the payload, which also holds the user's address. */
export const turnSchema = (z: Services['z']) =>
  z.object({
    conversation_id: z.string(),
    generation_id: z.string().optional(),
    loop_count: z.number().default(0),
    model: z.string().optional(),
    input_tokens: z.number(),
    output_tokens: z.number(),
    cache_read_tokens: z.number().optional(),
    cache_write_tokens: z.number().optional(),
  });

/** An aborted turn may have no tokens. A failure to write costs the record, not the card's state. */
export async function logTurn(services: Services, payload: unknown): Promise<void> {
  const turn = turnSchema(services.z).safeParse(payload);
  if (!turn.success) return;
  const line = `${JSON.stringify({ ...turn.data, at: services.clock.now() })}\n`;
  await fs
    .appendFile(turnLogOf(services), line, { mode: 0o600 })
    .catch((error: unknown) => services.log.warn(`A turn's usage was not saved: ${messageOf(error)}`));
}
