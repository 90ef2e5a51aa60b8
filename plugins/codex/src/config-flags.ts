export type ConfigValue = string | number | boolean | readonly ConfigValue[] | { readonly [key: string]: ConfigValue };

/** TOML on one line. Its strings, numbers and booleans are written as in JSON. */
function toml(value: ConfigValue): string {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toml).join(',')}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}=${toml(each)}`);
  return `{${pairs.join(',')}}`;
}

/** Settings for one run, which are never saved. Every `-c` is built here, since 0.177.3 calls the flag deprecated. */
export const configFlags = (settings: Record<string, ConfigValue | undefined>): string[] =>
  Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : ['-c', `${key}=${toml(value)}`]));
