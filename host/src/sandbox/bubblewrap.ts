import type { Backend } from './backend';
import type { Confinement, Rule } from './confinement';
import { lstatOf } from './real-paths';

/**
 * The network stays shared, and so does the terminal's session, without which there is no resize or job control.
 * Under root, bubblewrap would keep every capability, with which a read-only mount can be made writable.
 */
const ISOLATION = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-cgroup-try', '--cap-drop', 'ALL'];

/** bubblewrap is in the agent's process group, and would die of a Ctrl+C. So it ignores that, and its child does not. */
const DEAF = ['-c', 'trap "" INT QUIT; exec "$@"', 'belay-sandbox'];
/** By way of a shell, since `env` would take a path with `=` in it for a variable. */
const HEARING = ['/usr/bin/env', '--default-signal=INT,QUIT', '/bin/sh', '-c', 'exec "$@"', 'belay-sandbox'];

const isHiddenFolder = (rule: Rule) => rule.access === 'hidden' && lstatOf(rule.path)?.isDirectory() !== false;

function mount(rule: Rule): string[] {
  switch (rule.access) {
    case 'writable':
      return ['--bind', rule.path, rule.path];
    case 'readOnly':
      return ['--ro-bind', rule.path, rule.path];
    case 'private':
      return ['--bind', rule.source, rule.path];
    case 'scratch':
      return ['--perms', '1777', '--tmpfs', rule.path];
    case 'hidden':
      return isHiddenFolder(rule) ? ['--tmpfs', rule.path] : ['--ro-bind', '/dev/null', rule.path];
    case 'link':
      return ['--symlink', rule.target, rule.path];
  }
}

/** It holds no variable, since any user can read a process's arguments. */
export function bubblewrapArguments({ rules, cwd }: Confinement): string[] {
  const skeletons = [...rules.filter(isHiddenFolder).map(({ path }) => path), '/'];
  return [
    ...ISOLATION,
    ...['--proc', '/proc', '--dev', '/dev'],
    ...rules.flatMap(mount),
    ...skeletons.flatMap((folder) => ['--remount-ro', folder]),
    ...['--chdir', cwd],
  ];
}

export const bubblewrap: Backend = {
  name: 'bubblewrap',
  program: 'bwrap',
  fixes: {
    missing: 'Install bubblewrap, for example with `sudo apt install bubblewrap`.',
    failing: 'Allow user namespaces for bwrap: see "When it cannot start" in docs/sandbox.md.',
  },
  command: (program, confinement, words) => ({
    file: '/bin/sh',
    args: [...DEAF, program, ...bubblewrapArguments(confinement), '--', ...HEARING, ...words],
    env: confinement.env,
  }),
  prepare(confinement, own) {
    own.makeRoom(confinement);
    return { ...confinement, env: { ...confinement.env, TMPDIR: '/tmp' } };
  },
};
