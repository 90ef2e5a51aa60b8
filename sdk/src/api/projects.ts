import { z } from 'zod';
import { folderPath, noInput, operation } from './operation';

export const projectSchema = z.object({
  path: z.string().describe('The real path, which identifies the project'),
  name: z.string(),
  open: z.boolean(),
});
export type Project = z.output<typeof projectSchema>;

export const folderListingSchema = z.object({
  path: z.string(),
  parent: z.string().nullable(),
  folders: z.array(z.object({ name: z.string(), path: z.string(), repository: z.boolean() })),
  truncated: z.boolean(),
});
export type FolderListing = z.output<typeof folderListingSchema>;

export const projectOperations = {
  'projects.list': operation({
    summary: 'List projects, closed ones included.',
    access: 'session',
    input: noInput,
    output: z.array(projectSchema),
  }),
  'projects.add': operation({
    summary: 'Add a folder as a project, or reopen it.',
    access: 'owner',
    input: z.strictObject({ path: folderPath }),
    output: projectSchema,
  }),
  'projects.close': operation({
    summary: 'Hide a project. Its cards and settings are kept for when it is added again.',
    access: 'owner',
    input: z.strictObject({
      path: folderPath,
      force: z.boolean().default(false).describe('Close its running sessions instead of refusing'),
    }),
    output: projectSchema,
  }),
  'projects.browse': operation({
    summary: 'List the folders in a folder.',
    access: 'owner',
    input: z.strictObject({ path: folderPath.default('~'), hidden: z.boolean().default(false) }),
    output: folderListingSchema,
  }),
};
