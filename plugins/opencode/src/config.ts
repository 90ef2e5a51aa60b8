import { parse, type ParseError } from 'jsonc-parser';

export type Config = Record<string, unknown>;

export const isConfig = (value: unknown): value is Config =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** opencode allows comments and trailing commas. Nothing for text that is no configuration. */
export function parseConfig(text: string | undefined): Config | undefined {
  const errors: ParseError[] = [];
  const value: unknown = parse(text?.trim() || '{}', errors, { allowTrailingComma: true });
  return isConfig(value) && errors.length === 0 ? value : undefined;
}

export const sectionOf = (config: Config, key: string): Config => (isConfig(config[key]) ? config[key] : {});

/** One word in place of a table stands for every tool. */
export const permissionsOf = (config: Config): Config =>
  typeof config.permission === 'string' ? { '*': config.permission } : sectionOf(config, 'permission');
