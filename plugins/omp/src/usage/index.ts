import path from 'node:path';
import { filesEndingIn, type Files, type Part, type UsageSource } from '@belay/sdk';
import { dataOf } from '../home';
import { MARKERS, sessionReader } from './session-file';

/** How deep sub-agents of sub-agents are looked for. */
const DEPTH = 4;

/** After a move, another account goes on in the file where it lies. */
const sourceAt = (file: string, conversationId: string): UsageSource => ({
  path: file,
  conversationId,
  markers: MARKERS,
  shared: true,
});

/** A conversation is `<slug>/<name>.jsonl`, and is known by that path. Its sub-agents lie below `<slug>/<name>/`. */
async function sourcesIn(files: Files, folder: string): Promise<UsageSource[]> {
  return (await filesEndingIn(files, folder, '.jsonl', 1 + DEPTH)).map((file) => {
    const [slug = '', name = '', ...below] = path.relative(folder, file).split(path.sep);
    const conversationId = below.length > 0 ? path.join(folder, slug, `${name}.jsonl`) : file;
    return sourceAt(file, conversationId);
  });
}

export const usage: Part<'usage'> = {
  rungs: ({ files, z }) => ({
    usage: {
      async sources(account, id) {
        if (!id) return sourcesIn(files, path.resolve(await dataOf(files, account), 'sessions'));
        if (!path.isAbsolute(id) || !id.endsWith('.jsonl')) return [];
        const subAgents = await filesEndingIn(files, id.replace(/\.jsonl$/, ''), '.jsonl', DEPTH - 1);
        return [id, ...subAgents].map((file) => sourceAt(file, id));
      },
      read: sessionReader(z),
    },
  }),
};
