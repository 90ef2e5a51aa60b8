/** The user's extra arguments, read just far enough to keep them from clashing with Belay's. Flags as of 0.177.3. */

/** A flag with its value, or a word that is neither. */
export interface Argument {
  /** The flag's long form, or for `-c` the key that it sets. */
  name?: string;
  value?: string;
  words: string[];
}

const LONG_FORMS: Partial<Record<string, string>> = {
  '-a': '--ask-for-approval',
  '-c': '--config',
  '-C': '--cd',
  '-i': '--image',
  '-m': '--model',
  '-p': '--profile',
  '-s': '--sandbox',
};
const TAKE_A_VALUE = [
  ...Object.values(LONG_FORMS),
  ...['--add-dir', '--disable', '--enable', '--env', '--local-provider', '--remote', '--remote-auth-token-env'],
];

/** Codex takes `--model=x`, `-m=x` and `-mx` as well as two words. */
const FLAG = /^(?<flag>--[^=]+|-[^-])(?:=?(?<attached>.+))?$/s;
const SETTING = /^\s*(?<key>[^=\s]+)\s*=\s*["']?(?<setting>.*?)["']?\s*$/s;

export function parseArguments(args: readonly string[]): Argument[] {
  const rest = [...args];
  const parsed: Argument[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') return [...parsed, ...rest.map((each) => ({ words: [each] }))];
    const { flag, attached } = FLAG.exec(word)?.groups ?? {};
    const name = flag && (LONG_FORMS[flag] ?? flag);
    const next = name && attached === undefined && TAKE_A_VALUE.includes(name) ? rest.splice(0, 1) : [];
    const value = attached ?? next[0];
    const { key, setting } = (name === '--config' && SETTING.exec(value ?? '')?.groups) || {};
    parsed.push({ name: key ?? name, value: setting ?? value, words: [word, ...next] });
  }
  return parsed;
}

export const isAmong =
  (names: readonly string[]) =>
  ({ name }: Argument): boolean =>
    name !== undefined && names.includes(name);
