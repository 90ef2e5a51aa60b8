import path from 'node:path';
import type { Part } from '@belay/sdk';
import { homeOf } from './home';
import { isAmong, parseArguments } from './user-arguments';

/** What 0.177.3 runs or obeys in a later session. `packages` is where its installer puts the program. */
const READ_ONLY = [
  ...['config.toml', '*.config.toml', 'hooks.json', '.env', 'AGENTS.md', '*.md'],
  ...['agents/', 'packages/', 'plugins/', 'prompts/', 'rules/', 'skills/'],
];

/** Running sessions source the snapshots and have `tmp` on their PATH. The daemon's socket would run anything outside. */
const PRIVATE = [
  'shell_snapshots/',
  'tmp/',
  '.tmp/',
  'app-server-control/',
  'app-server-daemon/',
  'ipc/',
  'worktrees/',
];

const choosesSandbox = isAmong(['--sandbox', 'sandbox_mode', '--approve-for-me']);
const bypasses = isAmong(['--dangerously-bypass-approvals-and-sandbox', '--yolo']);

const CANNOT_NEST = "Codex's own sandbox cannot start inside Belay's on this machine";

export const sandbox: Part<'sandbox'> = {
  notes: { sandbox: "Where its own sandbox cannot start inside Belay's, as under root, it runs without it." },
  rungs: () => ({
    sandbox: {
      needs: (request) => ({
        shared: [
          { path: path.resolve(request.cwd, homeOf(request)), readOnly: READ_ONLY, private: PRIVATE },
          ...(request.env.CODEX_SQLITE_HOME ? [{ path: request.env.CODEX_SQLITE_HOME }] : []),
        ],
        readOnly: [path.join(request.env.HOME ?? '/', '.agents')],
        variables: ['CODEX_*', 'OPENAI_*'],
      }),

      /** Its sandbox is bubblewrap too. Where that cannot start, every command would fail. */
      adapt(launch, _request, { nests }) {
        const given = parseArguments(launch.args);
        const chosen = given.findLast(choosesSandbox);
        if (nests || given.some(bypasses) || chosen?.value === 'danger-full-access') return launch;
        if (chosen)
          throw new Error(`${CANNOT_NEST}, so it cannot keep to \`${chosen.words.join(' ')}\`. Leave out the mode.`);
        return {
          ...launch,
          args: launch.args.toSpliced(launch.args.indexOf('--no-daemon'), 0, '--sandbox', 'danger-full-access'),
          skipsPermissions: true,
          notices: [...(launch.notices ?? []), `${CANNOT_NEST}, so it runs commands without asking.`],
        };
      },
    },
  }),
};
