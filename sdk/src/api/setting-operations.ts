import { z } from 'zod';
import { folderPath, noInput, operation } from './operation';

export const settingEntrySchema = z.object({
  key: z.string(),
  value: z.unknown(),
  source: z.enum(['default', 'global', 'project']),
  description: z.string(),
});
export type SettingEntry = z.output<typeof settingEntrySchema>;

/** What a form needs to know of a setting's values. */
const valueShapeSchema = z.looseObject({
  type: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  items: z.looseObject({ enum: z.array(z.unknown()).optional() }).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  maxLength: z.number().optional(),
});

export const settingDescriptionSchema = z.object({
  pattern: z.string().describe("A key, in which `*` stands for a name such as a provider's id"),
  description: z.string(),
  schema: valueShapeSchema.describe('JSON Schema'),
  fallback: z.unknown(),
  perProject: z.boolean(),
});
export type SettingDescription = z.output<typeof settingDescriptionSchema>;

const scope = z.strictObject({ project: folderPath.optional() });
const onKey = scope.extend({ key: z.string().min(1).max(200) });

export const settingOperations = {
  'settings.describe': operation({
    summary: 'Give the schema of every setting.',
    access: 'owner',
    input: noInput,
    output: z.array(settingDescriptionSchema),
  }),
  'settings.list': operation({
    summary: 'List the settings as they apply everywhere, or in one project.',
    access: 'owner',
    input: scope,
    output: z.array(settingEntrySchema),
  }),
  'settings.get': operation({
    summary: 'Read one setting.',
    access: 'owner',
    input: onKey,
    output: settingEntrySchema,
  }),
  'settings.set': operation({
    summary: 'Change one setting. A string is read as JSON where the setting takes no string.',
    access: 'owner',
    input: onKey.extend({ value: z.json() }),
    output: settingEntrySchema,
  }),
  'settings.unset': operation({
    summary: 'Remove a value, so that the global one or the default applies.',
    access: 'owner',
    input: onKey,
    output: settingEntrySchema,
  }),
};
