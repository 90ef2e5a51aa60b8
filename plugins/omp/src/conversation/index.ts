import os from 'node:os';
import path from 'node:path';
import { storedTranscripts, type Account, type Part } from '@belay/sdk';
import { branch } from './branch';
import { MARKERS, parser } from './session-file';

/** As of 18.2.3. */
const ONE_ANSWER = ['--print', '--no-tools', '--no-extensions', '--no-session', '--no-title'];

function sessionsOf({ env }: Account): string {
  const profile = env.OMP_PROFILE ? ['profiles', env.OMP_PROFILE] : [];
  return path.join(env.PI_CODING_AGENT_DIR || path.join(env.HOME ?? '', '.omp', ...profile, 'agent'), 'sessions');
}

export const conversation: Part<'conversation'> = {
  rungs(services) {
    const { files, run } = services;
    // Sub-agents' files lie a level deeper.
    async function sessionFiles(store: string): Promise<string[]> {
      const inside = async (folder: string) => (await files.list(folder)).map((name) => path.join(folder, name));
      const all = await Promise.all((await inside(store)).map(inside));
      return all.flat().filter((file) => file.endsWith('.jsonl'));
    }
    return {
      conversation: {
        // A conversation's id is its file's path, and any account can open any file.
        async list(account, id) {
          const found = id === undefined ? await sessionFiles(sessionsOf(account)) : [id];
          return storedTranscripts(
            files,
            found.map((file) => ({ id: file, file })),
          );
        },
        markers: MARKERS,
        parse: parser(services),
        branch: (request, account) => branch(services, request, { store: sessionsOf(account), env: account.env }),
        async complete(prompt, { binary = 'omp', env }) {
          const options = { env, cwd: os.tmpdir(), timeoutMs: 60_000 };
          const { exitCode, stdout, stderr } = await run(binary, [...ONE_ANSWER, '--', prompt], options);
          if (exitCode !== 0) throw new Error(stderr || stdout);
          return stdout;
        },
      },
    };
  },
};
