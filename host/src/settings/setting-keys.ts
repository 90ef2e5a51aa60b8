import { BelayError, settingDefinitions, type SettingDefinition, type SettingDescription } from '@belay/sdk';
import { z } from 'zod';
import { describeIssues } from '../base';

const definitions = Object.entries<SettingDefinition>(settingDefinitions).map(([pattern, definition]) => ({
  pattern,
  matcher: new RegExp(`^${pattern.replaceAll('.', '\\.').replace('*', '[a-z][a-z0-9-]*')}$`),
  definition,
}));

export const fixedKeys = definitions.map(({ pattern }) => pattern).filter((pattern) => !pattern.includes('*'));

export function describeSettings(): SettingDescription[] {
  return definitions.map(({ pattern, definition: { schema, ...rest } }) => ({
    pattern,
    ...rest,
    schema: z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as SettingDescription['schema'],
  }));
}

export function findDefinition(key: string): SettingDefinition | undefined {
  return definitions.find(({ matcher }) => matcher.test(key))?.definition;
}

export function definitionOf(key: string): SettingDefinition {
  const definition = findDefinition(key);
  if (definition) return definition;
  const patterns = definitions.map(({ pattern }) => pattern.replace('*', 'ID'));
  const siblings = patterns.filter((pattern) => pattern.split('.')[0] === key.split('.')[0]);
  throw new BelayError(
    'not_found',
    `There is no setting "${key}". Try one of: ${(siblings.length > 0 ? siblings : patterns).join(', ')}.`,
  );
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Checks a value. A command line can only give text, so text is read as JSON where the setting takes none. */
export function parseValue(key: string, value: unknown): unknown {
  const { schema, fallback } = definitionOf(key);
  const parsed = schema.safeParse(typeof value === 'string' && typeof fallback !== 'string' ? fromJson(value) : value);
  if (parsed.success) return parsed.data;
  throw new BelayError(
    'invalid_input',
    `Bad value for ${key}: ${describeIssues(parsed.error)}. Its default is ${JSON.stringify(fallback)}.`,
  );
}
