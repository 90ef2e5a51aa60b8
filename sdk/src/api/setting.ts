import type { z } from 'zod';

/** Outdated whenever a setting changes. */
export const SETTINGS_TOPIC = 'settings';

/** A setting. In a key, `*` stands for a name, such as a provider's id. */
export interface SettingDefinition<Value = unknown> {
  description: string;
  schema: z.ZodType<Value>;
  fallback: Value;
  /** Whether a project can override it. */
  perProject: boolean;
}

export function setting<Value>(
  description: string,
  schema: z.ZodType<Value>,
  fallback: NoInfer<Value>,
  { perProject = false } = {},
): SettingDefinition<Value> {
  return { description, schema, fallback, perProject };
}
