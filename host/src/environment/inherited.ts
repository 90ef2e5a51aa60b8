import path from 'node:path';
import { inflateSync } from 'node:zlib';
import type { Environment } from '@belay/sdk';

/** Set by an outer Belay, by agents in general, or by the terminal that the host was started in. */
const OUTER_VARIABLES = [
  ...['BELAY_*', 'AI_AGENT'],
  ...['TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'TERM_SESSION_ID', 'TERMINFO', 'COLUMNS', 'LINES', 'WINDOWID'],
  ...['TMUX', 'TMUX_PANE', 'STY', 'ZELLIJ*', 'VTE_VERSION', 'WT_SESSION', 'LC_TERMINAL*'],
  ...['KITTY_*', 'ITERM_*', 'WEZTERM_*', 'GHOSTTY_*', 'ALACRITTY_*', 'KONSOLE_*'],
  ...['SHLVL', 'PWD', 'OLDPWD', '_'],
];
const NPM_SCRIPT_VARIABLES = ['npm_*', 'INIT_CWD', 'NODE', 'COLOR'];
const NPM_SCRIPT_PATH = /(node_modules\/\.bin|node-gyp-bin)$/;

/** Leaves out the variables that the patterns name. A trailing `*` matches a prefix, and `NAME=value` only that value. */
export function without(env: Environment, patterns: readonly string[]): Environment {
  const matches = (name: string) =>
    patterns.some((pattern) =>
      pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : [name, `${name}=${env[name]}`].includes(pattern),
    );
  return Object.fromEntries(Object.entries(env).filter(([name]) => !matches(name)));
}

/** direnv records what it changed as zlib-compressed JSON: `p` has the previous values and `n` the new ones. */
function undoDirenv(env: Environment): Environment {
  try {
    const json = inflateSync(Buffer.from(env.DIRENV_DIFF ?? '', 'base64url')).toString();
    const { p: previous, n: next } = JSON.parse(json) as Record<'p' | 'n', Environment>;
    return without({ ...without(env, Object.keys(next)), ...previous }, ['DIRENV_DIFF']);
  } catch {
    return without(env, ['DIRENV_DIFF']);
  }
}

function undoNpmScript(env: Environment): Environment {
  if (env.npm_lifecycle_event === undefined && env.npm_execpath === undefined) return env;
  const folders = (env.PATH ?? '').split(path.delimiter).filter((folder) => !NPM_SCRIPT_PATH.test(folder));
  return { ...without(env, NPM_SCRIPT_VARIABLES), PATH: folders.join(path.delimiter) };
}

/** The host's environment, less what the program that happened to start it had added. */
export function inheritedEnvironment(hostEnv: Environment, agentVariables: readonly string[]): Environment {
  const direnvState = ['DIRENV_DIR', 'DIRENV_FILE', 'DIRENV_WATCHES'];
  return without(undoNpmScript(undoDirenv(hostEnv)), [...OUTER_VARIABLES, ...direnvState, ...agentVariables]);
}

/** What the login shell ended up with, keeping the folders of the host's PATH that it dropped. */
export function withLoginShell(inherited: Environment, login: Environment): Environment {
  const folders = [login.PATH, inherited.PATH].flatMap((each) => each?.split(path.delimiter) ?? []).filter(Boolean);
  return { ...without(login, OUTER_VARIABLES), PATH: [...new Set(folders)].join(path.delimiter) };
}
