import { join, quote } from 'shlex';
import { splitWords } from '../shell-words';
import { t } from '../strings';

/** How a program is started: what a provider's settings and a preset have in common. */
export interface Launch {
  path: string;
  args: string[];
  env: Record<string, string>;
}

export type LaunchText = Record<keyof Launch, string>;

export function toLaunchText({ path = '', args = [], env = {} }: Partial<Launch>): LaunchText {
  const lines = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
  return { path, args: join(args), env: lines.join('\n') };
}

function parseVariable(word: string): [string, string] {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(word) ?? [];
  if (!name) throw new Error(t('launch.badVariable', { word }));
  return [name, value];
}

export function parseLaunch({ path, args, env }: LaunchText): Launch {
  return {
    path: path.trim(),
    args: splitWords(args, t('launch.args')),
    env: Object.fromEntries(splitWords(env, t('launch.env')).map(parseVariable)),
  };
}
