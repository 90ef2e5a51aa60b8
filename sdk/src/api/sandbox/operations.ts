import { z } from 'zod';
import { folderPath, operation } from '../operation';
import { grantKindSchema } from './facets';

const grantSchema = z.object({
  kind: grantKindSchema.describe('Its setting is `sandbox.<kind>`'),
  on: z.boolean(),
  items: z.array(z.string()).describe("The agent's keys, or the paths"),
});
export type Grant = z.output<typeof grantSchema>;

export const sandboxOperations = {
  'sandbox.preview': operation({
    summary: 'Say what confining a session in a folder would mean.',
    access: 'owner',
    input: z.strictObject({
      cwd: folderPath,
      provider: z.string().min(1).max(40).optional(),
      worktree: z.boolean().default(false).describe('For a session in a new worktree'),
    }),
    output: z.object({
      problem: z.string().nullable().describe('Why nothing can be confined on this machine, with the fix'),
      bySetting: z.boolean().describe('The settings confine this provider here'),
      wasConfined: z.boolean().describe('A confined session has worked in this checkout'),
      git: z.enum(['commits', 'readOnly', 'none']).describe('What it could do in the repository'),
      grants: z.array(grantSchema),
    }),
  }),
};
