import path from 'node:path';
import { parseJson, type ProfileRung, type Services } from '@belay/sdk';
import { homeOf, stateFileOf } from '../home';
import { carryState } from './carried-state';

/** What a user writes or installs, as of 2.1.358. Named one by one, so that no later file of a login gets shared. */
const SHARED = [
  ...['settings.json', 'keybindings.json', '*.md'],
  ...['agents', 'commands', 'hooks', 'output-styles', 'plugins', 'rules', 'skills', 'themes', 'workflows'],
];

const OTHER_LOGINS = [
  ...['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR', 'CLAUDE_CODE_OAUTH_*'],
  ...['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_FOUNDRY', 'CLAUDE_CODE_USE_VERTEX'],
  'CLAUDE_SECURESTORAGE_CONFIG_DIR',
];

const METHODS: Partial<Record<string, string>> = { api_key: 'API key', oauth_token: 'token' };

export function profile(services: Services): ProfileRung {
  const { files, run, z } = services;
  const text = z.string().optional().catch(undefined);
  const statusSchema = z.object({ loggedIn: z.boolean(), authMethod: text, email: text, subscriptionType: text });

  return {
    layout: ({ folder, env }) => ({
      env: { CLAUDE_CONFIG_DIR: folder },
      drops: OTHER_LOGINS,
      shares: [{ from: homeOf({ env }), to: '', only: SHARED }],
      loginFiles: ['.credentials.json'],
    }),

    async identify({ binary, env }) {
      const { stdout, exitCode } = await run(binary, ['auth', 'status'], { env, cwd: env.HOME, timeoutMs: 15_000 });
      const status = parseJson(stdout, statusSchema);
      if (!status) throw new Error(`\`claude auth status\` exited with ${exitCode} and gave no status.`);
      const { loggedIn, email, subscriptionType, authMethod = '' } = status;
      return loggedIn ? { loggedIn, email, detail: subscriptionType ?? METHODS[authMethod] } : { loggedIn };
    },

    login: () => ({ args: ['auth', 'login'] }),

    async carry(launch, request, defaultEnv) {
      await carryState(services, { from: stateFileOf({ env: defaultEnv }), to: stateFileOf(request) });
      return launch;
    },

    /** With the transcript go its sub-agents, the backups that a rewind restores, and its task list. */
    async handOver({ conversationId: id, from, to }) {
      if (!id) return [];
      const projects = await files.list(path.join(homeOf(from), 'projects'));
      const names = [
        ...projects.flatMap((project) => [`projects/${project}/${id}.jsonl`, `projects/${project}/${id}`]),
        ...[`file-history/${id}`, `tasks/${id}`],
      ];
      return names.map((name) => ({ from: path.join(homeOf(from), name), to: path.join(homeOf(to), name) }));
    },
  };
}
