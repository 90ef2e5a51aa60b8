import path from 'node:path';
import type { ProfileRung, Services } from '@belay/sdk';
import { askAppServer } from '../app-server';
import { configFlags } from '../config-flags';
import { homeOf } from '../home';
import type { Memory } from '../memory';
import { trustLevels } from '../trust';
import { rolloutChain } from './rollout-chain';

/** What a user writes or installs, as of 0.177.3. Named one by one, so that no later file of a login gets shared. */
const SHARED = ['*.toml', '*.md', 'hooks.json', 'agents', 'plugins', 'prompts', 'rules', 'skills', 'themes'];

export function profile(services: Services): ProfileRung {
  const { run, z } = services;
  const accountSchema = z.object({
    account: z.object({ email: z.string().nullish(), planType: z.string().nullish() }).nullable(),
    requiresOpenaiAuth: z.boolean(),
  });

  return {
    layout: ({ folder, env }) => ({
      env: { CODEX_HOME: folder },
      drops: ['CODEX_ACCESS_TOKEN', 'CODEX_API_KEY', 'OPENAI_API_KEY', 'CODEX_SQLITE_HOME'],
      shares: [{ from: homeOf({ env }), to: '', only: SHARED }],
      loginFiles: ['auth.json'],
    }),

    /** The app server names the account, but must reach the backend for that. `login status` needs no network. */
    async identify(cli) {
      const { exitCode, stderr } = await run(cli.binary, ['login', 'status'], { env: cli.env, cwd: cli.env.HOME });
      if (exitCode === 0 && /API key/i.test(stderr)) return { loggedIn: true, detail: 'API key' };
      if (exitCode !== 0 && !stderr.includes('Not logged in'))
        throw new Error(`\`codex login status\` said: ${stderr}`);

      const call = { method: 'account/read', params: { refreshToken: false }, args: [] };
      const told = accountSchema.safeParse(await askAppServer(services, cli, call).catch(() => undefined)).data;
      if (exitCode === 0)
        return {
          loggedIn: true,
          email: told?.account?.email ?? undefined,
          detail: told?.account?.planType ?? undefined,
        };
      return told?.requiresOpenaiAuth === false
        ? { loggedIn: null, detail: 'its model provider needs no login' }
        : { loggedIn: false };
    },

    login: () => ({ args: ['login'] }),

    /** A linked `config.toml` has the trust already. This is for a profile that has one of its own. */
    async carry(launch, request, defaultEnv) {
      const answered = await trustLevels(services, request);
      const here = [`${request.cwd}/`, `${request.mainCheckout}/`];
      const carried = Object.entries(await trustLevels(services, { env: defaultEnv }))
        .filter(([folder, { trust_level }]) => trust_level === 'trusted' && !answered[folder]?.trust_level)
        .filter(([folder]) => here.some((each) => each.startsWith(`${folder}/`)))
        .map(([folder]) => [folder, { trust_level: 'trusted' }] as const);
      if (carried.length === 0) return launch;
      const flags = configFlags({ projects: Object.fromEntries(carried) });
      return { ...launch, args: launch.args.toSpliced(launch.args.indexOf('--no-daemon'), 0, ...flags) };
    },

    async handOver({ conversationId, memory, from, to }) {
      const { forkOf }: Memory = memory;
      const id = conversationId ?? forkOf;
      const names = id === undefined ? [] : await rolloutChain(services, homeOf(from), id);
      return names.map((name) => ({ from: path.join(homeOf(from), name), to: path.join(homeOf(to), name) }));
    },
  };
}
