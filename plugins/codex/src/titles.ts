import type { Services } from '@belay/sdk';

/** In an account's home. 0.177.3 adds a line each time that a conversation is named. */
export const TITLES_FILE = 'session_index.jsonl';

export const titleSchema = (z: Services['z']) => z.object({ id: z.string(), thread_name: z.string() });
