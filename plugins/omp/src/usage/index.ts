import path from 'node:path';
import { filesEndingIn, type Environment, type Files, type Part, type UsageSource } from '@belay/sdk';
import { MARKERS, sessionReader } from './session-file';

/** How deep sub-agents of sub-agents are looked for. */
const DEPTH = 4;

/** omp moves to an XDG folder only once its user has made one (18.2.3), and leaves its older sessions where they were. */
function sessionFolders(env: Environment): string[] {
  if (env.PI_CODING_AGENT_DIR) return [path.resolve(env.PI_CODING_AGENT_DIR, 'sessions')];
  const profile = env.OMP_PROFILE ? ['profiles', env.OMP_PROFILE] : [];
  return [
    path.resolve(env.HOME ?? '', env.PI_CONFIG_DIR || '.omp', ...profile, 'agent', 'sessions'),
    ...(env.XDG_DATA_HOME ? [path.resolve(env.XDG_DATA_HOME, 'omp', ...profile, 'sessions')] : []),
  ];
}

/** A conversation is `<slug>/<name>.jsonl`, and is known by that path. Its sub-agents lie below `<slug>/<name>/`. */
async function sourcesIn(files: Files, folder: string): Promise<UsageSource[]> {
  return (await filesEndingIn(files, folder, '.jsonl', 1 + DEPTH)).map((file) => {
    const [slug = '', name = '', ...below] = path.relative(folder, file).split(path.sep);
    const conversationId = below.length > 0 ? path.join(folder, slug, `${name}.jsonl`) : file;
    return { path: file, conversationId, markers: MARKERS };
  });
}

export const usage: Part<'usage'> = {
  rungs: ({ files, z }) => ({
    usage: {
      async sources({ env }, id) {
        const folders = sessionFolders(env);
        if (!id) return (await Promise.all(folders.map((folder) => sourcesIn(files, folder)))).flat();
        if (!path.isAbsolute(id) || !id.endsWith('.jsonl')) return [];
        const subAgents = await filesEndingIn(files, id.replace(/\.jsonl$/, ''), '.jsonl', DEPTH - 1);
        return [id, ...subAgents].map((file) => ({ path: file, conversationId: id, markers: MARKERS }));
      },
      read: sessionReader(z),
    },
  }),
};
