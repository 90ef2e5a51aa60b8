import { z } from 'zod';
import { spawnChoicesSchema, spawnOptionSchema } from '../plugin/schemas';
import { integrationStateSchema } from './integrations';
import { noInput, operation } from './operation';

const capabilitySchema = z.object({
  name: z.string(),
  available: z.boolean(),
  note: z.string().nullable().describe('Why it is missing, or what limits it'),
});

export const providerSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.enum(['built-in', 'dropped-in']),
  path: z.string().nullable().describe("The CLI's path, or null when it is not installed"),
  version: z.string().nullable(),
  otherCopies: z.array(z.object({ path: z.string(), version: z.string().nullable() })).describe('Later on PATH'),
  problem: z.string().nullable().describe('Why the CLI that was found cannot be started'),
  testedVersions: z.array(z.string()).describe('Empty for a plugin that is built from documentation alone'),
  rungs: z.array(z.string()),
  capabilities: z.array(capabilitySchema).describe("This provider's row of the rung table"),
  agent: z.boolean(),
  accepts: z.array(spawnOptionSchema).describe('What a launch of the installed version can be asked for'),
  choices: spawnChoicesSchema,
  integration: integrationStateSchema.nullable().describe('Null where there is nothing to add or remove'),
  install: z.object({ command: z.string().optional(), url: z.string().optional() }).nullable(),
});
export type Provider = z.output<typeof providerSchema>;

export const pluginEntrySchema = z.object({
  id: z.string().describe("The plugin's id, or its file's name when it did not load"),
  path: z.string(),
  error: z.string().nullable(),
});
export type PluginEntry = z.output<typeof pluginEntrySchema>;

export const pluginFailureSchema = z.object({
  plugin: z.string(),
  hook: z.string(),
  count: z.number().describe('Since the plugin was loaded'),
  lastAt: z.number(),
  message: z.string().describe('Of the latest failure'),
});
export type PluginFailure = z.output<typeof pluginFailureSchema>;

export const providerOperations = {
  'providers.list': operation({
    summary: 'List every provider, installed or not, looking for the CLIs afresh.',
    access: 'session',
    input: noInput,
    output: z.array(providerSchema),
  }),
  'plugins.failures': operation({
    summary: 'List the hooks that have thrown, run late or given an answer that is not valid.',
    access: 'owner',
    input: noInput,
    output: z.array(pluginFailureSchema),
  }),
  'plugins.list': operation({
    summary: 'List the plugins, with the reason for each that did not load.',
    access: 'owner',
    input: noInput,
    output: z.array(pluginEntrySchema),
  }),
};
