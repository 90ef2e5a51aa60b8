import path from 'node:path';
import { linesOf, parseJson, storedTranscripts, type ConversationRung, type Services } from '@belay/sdk';
import { homeOf } from '../home';
import { TITLES_FILE, titleSchema } from '../titles';
import type { State } from './rollout';

/** After a rewind, a thread goes on in a new file with a second id (0.177.3). */
const ROLLOUT = /^rollout-.+?-([0-9a-f]{8}-[0-9a-f-]{27})(_[0-9a-f-]+)?\.jsonl$/;
/** Year, month and day. */
const FOLDER_DEPTH = 3;

export function rolloutStore({ files, z }: Services): Pick<ConversationRung, 'list' | 'begin'> {
  const named = titleSchema(z);
  const header = z.object({
    payload: z.object({
      cwd: z.string().optional(),
      parent_thread_id: z.string().nullish(),
      history_base: z.object({ thread_id: z.string(), end_ordinal_exclusive: z.number() }).nullish(),
    }),
  });

  /** Oldest first. */
  async function rolloutsIn(folder: string, depth = FOLDER_DEPTH): Promise<string[]> {
    const names = (await files.list(folder)).sort();
    const inside = (name: string) => path.join(folder, name);
    if (depth === 0) return names.filter((name) => ROLLOUT.test(name)).map(inside);
    const dates = names.filter((name) => /^\d+$/.test(name));
    return (await Promise.all(dates.map((name) => rolloutsIn(inside(name), depth - 1)))).flat();
  }

  async function titlesIn(home: string): Promise<Map<string, string>> {
    const titles = new Map<string, string>();
    for await (const line of linesOf(files, path.join(home, TITLES_FILE))) {
      const entry = parseJson(line, named);
      if (entry) titles.set(entry.id, entry.thread_name);
    }
    return titles;
  }

  const headerOf = async (file: string) => parseJson((await files.readLines(file, 0))?.lines[0], header)?.payload;

  return {
    async list(account, wanted) {
      const home = homeOf(account);
      const [rollouts, titles] = await Promise.all([rolloutsIn(path.join(home, 'sessions')), titlesIn(home)]);
      const latest = new Map(rollouts.map((file) => [ROLLOUT.exec(path.basename(file))?.[1] ?? '', file]));
      const threads = [...latest].map(([id, file]) => ({ id, file, title: titles.get(id) }));
      return storedTranscripts(files, wanted === undefined ? threads : threads.filter(({ id }) => id === wanted));
    },

    /** A fork and a rewind repeat no history, but point into the file that has it. */
    async begin({ file }) {
      const own = await headerOf(file);
      const state: State = { cwd: own?.cwd, isSubAgent: Boolean(own?.parent_thread_id), ends: [] };
      const earlier: string[] = [];
      let base = state.isSubAgent ? undefined : own?.history_base;
      const rollouts = base ? await rolloutsIn(path.resolve(file, '../../../..')) : [];
      while (base) {
        const { thread_id: id, end_ordinal_exclusive: end } = base;
        const source = rollouts.find((each) => each.endsWith(`${id}.jsonl`));
        if (!source || earlier.includes(source)) throw new Error(`It continues thread ${id}, whose rollout is gone.`);
        earlier.unshift(source);
        state.ends.unshift(Math.min(end, ...state.ends));
        base = (await headerOf(source))?.history_base;
      }
      return { earlier, state };
    },
  };
}
