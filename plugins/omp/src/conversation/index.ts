import path from 'node:path';
import { storedTranscripts, type Account, type Part } from '@belay/sdk';
import { dataOf } from '../home';
import { branch } from './branch';
import { MARKERS, parser } from './session-file';

/** As of 18.2.3. */
const ONE_ANSWER = ['--print', '--no-tools', '--no-extensions', '--no-session', '--no-title'];

export const conversation: Part<'conversation'> = {
  rungs(services) {
    const { files, run } = services;
    const sessionsOf = async (account: Account) => path.join(await dataOf(files, account), 'sessions');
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
          const found = id === undefined ? await sessionFiles(await sessionsOf(account)) : [id];
          return storedTranscripts(
            files,
            found.map((file) => ({ id: file, file })),
          );
        },
        markers: MARKERS,
        parse: parser(services),
        branch: async (request, account) =>
          branch(services, request, { store: await sessionsOf(account), env: account.env }),
        async complete(prompt, { binary = 'omp', env }) {
          const options = { env, cwd: services.dataDir, timeoutMs: 60_000 };
          const { exitCode, stdout, stderr } = await run(binary, [...ONE_ANSWER, '--', prompt], options);
          if (exitCode !== 0) throw new Error(stderr || stdout);
          return stdout;
        },
      },
    };
  },
};
