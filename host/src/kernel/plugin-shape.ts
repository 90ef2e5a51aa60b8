import { API_VERSION, providerIdSchema, spawnChoicesSchema, spawnOptionSchema } from '@belay/sdk';
import type { Plugin, Rungs } from '@belay/sdk';
import { z } from 'zod';
import { describeIssues } from '../base';
import { method, shapeOf } from './asked-rung';
import { ASKED_NAMES, ASKED_RUNGS, type AskedName, type RungOf } from './rungs';

const pluginShape = z.object({
  id: providerIdSchema,
  name: z.string().min(1).max(60),
  binaries: z.array(z.string().min(1)).min(1),
  agent: z.boolean().optional(),
  install: z.object({ command: z.string().optional(), url: z.httpUrl().optional() }).optional(),
  versions: z.object({ minimum: z.string().optional(), tested: z.array(z.string()).optional() }).optional(),
  notes: z.record(z.string(), z.string()).optional(),
  childVariables: z.array(z.string().min(2)).optional(),
  setup: method,
});

const typingShape = z.object({
  enterAfterEcho: z.boolean().optional(),
  repeatEnter: z.boolean().optional(),
  maxLines: z.int().min(1).optional(),
  maxLength: z.int().min(1).optional(),
  unfold: z.object({ folded: z.instanceof(RegExp), keys: z.string().min(1) }).optional(),
});

const askedShape = <Name extends AskedName>(name: Name) => [name, shapeOf<RungOf<Name>>(ASKED_RUNGS[name])];

/** Unknown keys pass, so that a plugin written for a later Belay still gives this one the rungs it knows. */
const rungsShape = z.object({
  spawn: z.object({
    accepts: z.array(spawnOptionSchema),
    choices: spawnChoicesSchema.optional(),
    versionArgs: z.array(z.string()).optional(),
    lacks: method.optional(),
    launch: method,
  }),
  readiness: z
    .object({
      read: method.optional(),
      status: method.optional(),
      title: method.optional(),
      measure: method.optional(),
      typing: typingShape.optional(),
    })
    .optional(),
  ...(Object.fromEntries(ASKED_NAMES.map(askedShape)) as Record<AskedName, ReturnType<typeof shapeOf>>),
});

export const RUNG_NAMES = rungsShape.omit({ integration: true }).keyof().options;

/** Passes the plugin's own object on rather than a parsed copy, so that its methods keep their `this`. */
export const rungsSchema = z.custom<Rungs>().check((context) => {
  for (const issue of rungsShape.safeParse(context.value).error?.issues ?? []) {
    context.issues.push({ code: 'custom', input: context.value, path: issue.path, message: issue.message });
  }
});

export function asPlugin(exported: unknown): Plugin {
  if (typeof exported !== 'object' || exported === null) {
    throw new Error(
      'It has no default export. End it with `export default { apiVersion, id, name, binaries, setup }`.',
    );
  }
  const { apiVersion } = exported as { apiVersion?: unknown };
  if (apiVersion !== API_VERSION) {
    throw new Error(
      `Its apiVersion is ${JSON.stringify(apiVersion) ?? 'missing'}, and this Belay runs version ${API_VERSION}. ` +
        'Update Belay or the plugin.',
    );
  }
  const { error } = pluginShape.safeParse(exported);
  if (error) throw new Error(`Its default export is not valid (${describeIssues(error)}).`);
  return exported as Plugin;
}
