import path from 'node:path';
import { parseJson, xdgFolder, type ProfileRung, type Services } from '@belay/sdk';
import { homeOf } from '../home';
import { v3Store } from '../v3-store';

/** What a user writes, installs or trusts. Named one by one, since V3 is said to keep its login in this folder too. */
const SHARED = ['agents', 'hooks', 'powers', 'prompts', 'settings', 'skills', 'steering', 'workspace-roots'];
/** 2.x keeps its login in this database. */
const LOGIN_FILES = ['', '-wal', '-shm', '-journal'].map((suffix) => `data.sqlite3${suffix}`);

export function profile(services: Services): ProfileRung {
  const { files, run, z } = services;
  const whoSchema = z.object({ account: z.unknown().optional(), email: z.string().optional().catch(undefined) });
  return {
    platforms: ['linux'],

    layout: ({ folder, env }) => ({
      env: { KIRO_HOME: path.join(folder, 'kiro'), XDG_DATA_HOME: path.join(folder, 'data') },
      drops: ['KIRO_API_KEY'],
      shares: [
        { from: homeOf({ env }), to: 'kiro', only: SHARED },
        // The variable reaches every tool that the agent runs, so all else in that folder must still be there.
        { from: xdgFolder(env, 'DATA'), to: 'data', except: ['kiro-cli'] },
        {
          from: path.join(xdgFolder(env, 'DATA'), 'kiro-cli'),
          to: 'data/kiro-cli',
          except: ['data.sqlite3*', '.refresh.lock'],
        },
      ],
      loginFiles: LOGIN_FILES.map((name) => `data/kiro-cli/${name}`),
    }),

    async identify({ binary, env }) {
      const { stdout, exitCode } = await run(binary, ['whoami', '--format', 'json'], {
        env,
        cwd: env.HOME,
        timeoutMs: 15_000,
      });
      const who = parseJson(stdout, whoSchema);
      if (exitCode === 0) return { loggedIn: true, email: who?.email };
      if (who?.account === null) return { loggedIn: false };
      throw new Error(`\`kiro-cli whoami\` exited with ${exitCode}.`);
    },

    login: () => ({ args: ['login'] }),

    async handOver({ conversationId: id, from, to }) {
      if (!id) return [];
      const [source, target] = [path.join(homeOf(from), 'sessions'), path.join(homeOf(to), 'sessions')];
      const v3Folder = await v3Store(services).folderOf(source, id);
      const v2Files = (await files.list(path.join(source, 'cli'))).filter(
        (name) => name.startsWith(`${id}.`) && !name.endsWith('.lock'),
      );
      const names = v3Folder ? [path.relative(source, v3Folder)] : v2Files.map((name) => `cli/${name}`);
      return names.map((name) => ({ from: path.join(source, name), to: path.join(target, name) }));
    },
  };
}
