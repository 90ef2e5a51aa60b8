import path from 'node:path';
import type { Environment } from '@belay/sdk';
import { isWithin } from '../base';
import { readOnly, type Rule } from './confinement';
import { entriesOf, trailOf, type Reach } from './real-paths';

/** `/run` and `/var` are left out, since the sockets of the desktop, of tmux and of Docker lie there. */
const SYSTEM: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: [
    ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/etc', '/opt', '/sys', '/etc/resolv.conf'],
    ...['/nix/store', '/gnu/store', '/run/current-system', '/home/linuxbrew/.linuxbrew', '/var/lib/ca-certificates'],
  ],
  darwin: [
    ...['/usr', '/bin', '/sbin', '/etc', '/opt', '/System', '/Library', '/Applications', '/nix/store'],
    ...['/var/db', '/var/select', '/var/run/resolv.conf'],
  ],
};

/** Where version managers keep what their shims run, each with the variable that moves it. None holds a login. */
const MANAGERS: Record<string, string | null> = {
  '.asdf': 'ASDF_DATA_DIR',
  '.config/mise': 'MISE_CONFIG_DIR',
  '.local/share/mise': 'MISE_DATA_DIR',
  '.local/share/pnpm/global': null,
  '.nodenv': 'NODENV_ROOT',
  '.nvm': 'NVM_DIR',
  '.pyenv': 'PYENV_ROOT',
  '.rbenv': 'RBENV_ROOT',
  '.rustup': 'RUSTUP_HOME',
  '.sdkman': 'SDKMAN_DIR',
  '.tool-versions': null,
  '.volta': 'VOLTA_HOME',
};

/** What programs need beside their `bin`. The whole of its parent could be `~/.cargo`, with a token, or a repository. */
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg'];
const VERSION_FOLDER = /^\D*\d+\.\d+/;

export function systemRules(platform = process.platform): Rule[] {
  return (SYSTEM[platform] ?? []).flatMap((folder) => {
    const trail = trailOf(folder);
    return trail ? [...trail.links, readOnly(trail.real)] : [];
  });
}

/** The files that were installed with the program, or folder of programs, at a real path. */
function installationOf(real: string, bin: string): string[] {
  const packages = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
  if (packages) return [packages];
  const isBin = ['bin', 'sbin'].includes(path.basename(bin));
  const prefix = isBin ? path.dirname(bin) : bin;
  if (VERSION_FOLDER.test(path.basename(prefix))) return [prefix];
  return isBin ? BESIDE_BIN.map((name) => path.join(prefix, name)) : [];
}

/** What it takes to run the programs on PATH, and the further ones that are named. */
export function toolchainRules(reach: Reach, env: Environment, programs: readonly string[]): Rule[] {
  const system = systemRules().filter(({ access }) => access === 'readOnly');
  const isSystem = (real: string) => system.some((rule) => isWithin(rule.path, real));
  const wanted = new Set(
    Object.entries(MANAGERS).map(([usual, variable]) => env[variable ?? ''] || path.join(env.HOME ?? '/', usual)),
  );

  const addProgram = (file: string) => {
    const real = reach.trail(file)?.real;
    if (!real || wanted.has(file)) return;
    wanted.add(file);
    if (isSystem(real)) return;
    const bin = path.dirname(real);
    for (const each of installationOf(real, bin)) wanted.add(each);
    // A script in a virtual environment names the interpreter beside it, which is a link to yet another place.
    if (reach.trail(path.join(bin, '../pyvenv.cfg'))) addFolder(bin);
  };
  const addFolder = (folder: string) => {
    const real = path.isAbsolute(folder) ? reach.trail(folder)?.real : undefined;
    if (!real || wanted.has(folder)) return;
    wanted.add(folder);
    if (isSystem(real)) return;
    for (const each of installationOf(real, real)) wanted.add(each);
    for (const entry of entriesOf(real)) if (entry.isSymbolicLink()) addProgram(path.join(real, entry.name));
  };

  (env.PATH ?? '').split(path.delimiter).forEach(addFolder);
  programs.forEach(addProgram);
  return [...wanted].flatMap((each) => reach.rules(each));
}
