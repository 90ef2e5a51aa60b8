import fs from 'node:fs/promises';
import path from 'node:path';
import { parseJson, type Services } from '@belay/sdk';

/**
 * The files that a thread's history lies in, relative to its home. In 0.177.3 a fork only points into its parent's
 * file, and a rewind goes on in a new file under the same id.
 */
export async function rolloutChain({ files, z }: Services, home: string, id: string): Promise<string[]> {
  const metaSchema = z.object({ payload: z.object({ history_base: z.object({ thread_id: z.string() }) }) });
  const rollouts: string[] = [];
  for (const folder of ['sessions', 'archived_sessions']) {
    if (!(await files.exists(path.join(home, folder)))) continue;
    const names = await fs.readdir(path.join(home, folder), { recursive: true });
    rollouts.push(...names.map((name) => path.join(folder, name)));
  }

  const chain = new Set<string>();
  // A set is walked to its end, with whatever is added on the way.
  const threads = new Set([id]);
  for (const thread of threads) {
    const own = rollouts.filter((name) => path.basename(name).includes(thread));
    if (own.length === 0) throw new Error(`${home} holds no record of the thread ${thread}.`);
    for (const name of own) {
      chain.add(name);
      const head = await files.readLines(path.join(home, name), 0);
      const base = parseJson(head?.lines[0], metaSchema)?.payload.history_base;
      if (base) threads.add(base.thread_id);
    }
  }
  return [...chain];
}
