import path from 'node:path';
import type { Environment } from '@belay/sdk';
import { expandHome } from '../base';
import { splitNul, type Git } from '../git';
import type { GitSources } from './checkout-rules';

/** What shapes a commit. The rest of the user's configuration stays outside, since it can hold tokens. */
const CARRIED =
  /^((user|author|committer)\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol|excludesfile|attributesfile)|(pull|rebase)\.\w+|merge\.conflictstyle|filter\.lfs\.\w+|safe\.directory)$/;

export type GitSetting = readonly [key: string, value: string];

/** Housekeeping would fail on the parts of the git folder that are read-only. */
const NO_HOUSEKEEPING: GitSetting[] = [
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
];

export interface GitSettings extends GitSources {
  carried: GitSetting[];
  /** The user's own lists of what to ignore and how to treat it. */
  lists: string[];
}

/** The configuration as it applies in a checkout. Without git there is none. */
export async function readGitSettings(git: Git, checkout: string, env: Environment): Promise<GitSettings> {
  const listing = await git.ask(checkout, 'config', '--list', '-z', '--show-scope', '--show-origin').catch(() => '');
  const words = splitNul(listing ?? '');
  const entries = words.flatMap((scope, at) => {
    if (at % 3 !== 0 || scope === 'command') return [];
    const [key = '', ...lines] = (words[at + 2] ?? '').split('\n');
    return { scope, file: (words[at + 1] ?? '').replace(/^file:/, ''), key, value: lines.join('\n') || 'true' };
  });
  const users = entries.filter(({ scope }) => scope === 'global' || scope === 'system');
  const pathAt = (key: string, among: typeof entries) => {
    const value = among.findLast((entry) => entry.key === key)?.value;
    return value && expandHome(value);
  };
  const folder = path.join(env.XDG_CONFIG_HOME || expandHome('~/.config'), 'git');
  return {
    hooksPath: pathAt('core.hookspath', entries),
    configFiles: [...new Set(entries.map(({ file }) => path.resolve(checkout, file)))],
    carried: [
      ...users.filter(({ key }) => CARRIED.test(key)).map(({ key, value }): GitSetting => [key, value]),
      ...NO_HOUSEKEEPING,
    ],
    lists: [
      pathAt('core.excludesfile', users) ?? path.join(folder, 'ignore'),
      pathAt('core.attributesfile', users) ?? path.join(folder, 'attributes'),
    ],
  };
}

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

export function gitConfigText(settings: readonly GitSetting[]): string {
  const entry = ([key, value]: GitSetting) => {
    const [section, ...rest] = key.split('.');
    const name = rest.pop();
    return `[${section}${rest.length > 0 ? ` ${quoted(rest.join('.'))}` : ''}]\n\t${name} = ${quoted(value)}\n`;
  };
  return settings.map(entry).join('');
}
