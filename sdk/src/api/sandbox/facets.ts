import { z } from 'zod';

export const grantKindSchema = z.enum(['sshAgent', 'githubToken', 'readPaths', 'writePaths']);
export type GrantKind = z.output<typeof grantKindSchema>;

export const sandboxFacets = {
  sandbox: z.boolean().default(false).describe('It is confined, and stays so'),
  sandboxGrants: z.array(grantKindSchema).default([]).describe('What its latest run was granted'),
};
