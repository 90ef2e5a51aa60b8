import path from 'node:path';
import type { ProfileRung, Services } from '@belay/sdk';
import { dataOf, homeOf } from '../home';

/** What a user writes or installs, as of 18.2.3. Named one by one, so that no later file of a login gets shared. */
const SHARED = [
  ...['*.yml', '*.yaml', '*.md', 'keybindings.json', 'lsp.json', 'mcp.json', 'models.json', 'ssh.json'],
  ...['agents', 'commands', 'extensions', 'hooks', 'instructions', 'modules'],
  ...['prompts', 'rules', 'skills', 'themes', 'tools'],
];

/** It leaves out the column with the tokens. */
const LOGINS =
  'SELECT provider, identity_key AS identity FROM auth_credentials WHERE disabled_cause IS NULL ORDER BY id';

/** `PI_CODING_AGENT_DIR` keeps omp's plugins shared, which `OMP_PROFILE` would not. */
export function profile({ files, query, z }: Services): ProfileRung {
  const loginsSchema = z.array(z.object({ provider: z.string(), identity: z.string().nullable() }));
  return {
    layout: async ({ folder, env }) => ({
      env: { PI_CODING_AGENT_DIR: folder },
      drops: ['OMP_PROFILE', 'PI_PROFILE', 'OMP_AUTH_BROKER_*'],
      shares: [
        { from: homeOf({ env }), to: '', only: SHARED },
        // A conversation's images lie here, by their hash.
        { from: await dataOf(files, { env }), to: '', only: ['blobs'] },
      ],
      loginFiles: ['agent.db', 'agent.db-wal', 'agent.db-shm'],
    }),

    /** The default account may need no login, with a key in its configuration. */
    async identify(account) {
      const logins = loginsSchema.parse(
        (await query(path.join(await dataOf(files, account), 'agent.db'), LOGINS)) ?? [],
      );
      if (logins.length === 0)
        return account.profile ? { loggedIn: false } : { loggedIn: null, detail: 'no saved login' };
      const email = logins.map(({ identity }) => /^email:([^|]+)/.exec(identity ?? '')?.[1]).find(Boolean);
      return { loggedIn: true, email, detail: [...new Set(logins.map(({ provider }) => provider))].join(', ') };
    },

    login: () => ({ args: ['--no-session'], hint: 'Type /login and follow it, then leave with Ctrl+D.' }),

    /** Any account resumes a conversation by its file's path, but looks for its images only in its own folder. */
    async handOver({ from, to }) {
      const imagesOf = async (account: typeof from) => path.join(await dataOf(files, account), 'blobs');
      const [source, target] = [await imagesOf(from), await imagesOf(to)];
      const held = new Set(await files.list(target));
      const lacking = (await files.list(source)).filter((name) => !held.has(name));
      return lacking.map((name) => ({ from: path.join(source, name), to: path.join(target, name) }));
    },
  };
}
