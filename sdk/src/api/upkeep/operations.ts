import { z } from 'zod';
import { noInput, operation } from '../operation';

const updateSchema = z.object({
  source: z.string().describe('The clone, git URL or tarball that it comes from'),
  from: z.string().describe('The installed version'),
  to: z.string(),
  available: z.boolean(),
  changes: z.array(z.string()).describe('The subjects of the new commits, the latest first'),
});
export type Update = z.output<typeof updateSchema>;

const upkeepStatusSchema = z.object({
  hostOutdated: z.boolean().describe('Another build has been installed since the host started'),
  damagedDatabases: z.array(z.string()).describe('The folders in which they were set aside'),
  update: updateSchema.nullable().describe('What the last check found, if there has been one'),
});

const footprintSchema = z.object({
  sessions: z.array(z.string()).describe('The names of those that run'),
  worktrees: z.array(
    z.object({
      path: z.string(),
      keptFor: z.array(z.string()).describe('Why it stays; empty for one that goes'),
      ignored: z.array(z.string()).describe('The ignored files and folders in it'),
    }),
  ),
  saved: z.array(z.string()).describe('Removed worktrees whose unsaved work only the home still holds'),
  refs: z.array(z.object({ repository: z.string(), count: z.number() })),
  integrations: z.array(z.object({ provider: z.string(), files: z.array(z.string()) })),
});
/** What Belay has made outside its home. */
export type Footprint = z.output<typeof footprintSchema>;

export const upkeepOperations = {
  'upkeep.status': operation({
    summary: 'Say whether the host is outdated, an update is known, or a damaged database was set aside.',
    access: 'owner',
    input: noInput,
    output: upkeepStatusSchema,
  }),
  'updates.check': operation({
    summary: 'Ask the repository that this Belay came from for a newer one. It installs nothing.',
    access: 'owner',
    input: noInput,
    output: updateSchema,
  }),
  'uninstall.preview': operation({
    summary: 'List the worktrees, refs and integrations that Belay has made, changing nothing.',
    access: 'owner',
    input: noInput,
    output: footprintSchema,
  }),
  'uninstall.clear': operation({
    summary: "Park every session, and remove Belay's integrations, refs and worktrees, but none with unsaved work.",
    access: 'owner',
    input: z.strictObject({ force: z.boolean().default(false).describe('Even if an agent is in mid-turn') }),
    output: footprintSchema,
  }),
};
