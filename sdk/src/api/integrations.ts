import { z } from 'zod';
import { providerIdSchema } from '../plugin/schemas';
import { operation } from './operation';

export const integrationStateSchema = z.object({
  summary: z.string(),
  installed: z.boolean().describe("Every entry is in the user's files"),
  removable: z.boolean().describe('Belay has added something that it can take out again'),
});
export type IntegrationState = z.output<typeof integrationStateSchema>;

export const integrationPreviewSchema = z.object({
  provider: z.string(),
  files: z
    .array(
      z.object({
        path: z.string(),
        before: z.string().nullable().describe('Null for a file that is created'),
        after: z.string().nullable().describe('Null for a file that is deleted'),
        diff: z.string().describe('Unified hunks, without a header'),
      }),
    )
    .describe('Empty when there is nothing to change'),
  notices: z.array(z.string()).describe('What is left in place, and why'),
  digest: z.string().describe('Names exactly this change'),
});
export type IntegrationPreview = z.output<typeof integrationPreviewSchema>;

const consent = z.strictObject({
  provider: providerIdSchema,
  digest: z.string().max(200).describe('Of the preview that the user saw. Any other change is refused'),
});

export const integrationOperations = {
  'integrations.preview': operation({
    summary: "Show what adding or removing a provider's integration would change in the user's files.",
    access: 'owner',
    input: z.strictObject({ provider: providerIdSchema, remove: z.boolean().default(false) }),
    output: integrationPreviewSchema,
  }),
  'integrations.apply': operation({
    summary: "Add a provider's integration as previewed.",
    access: 'owner',
    input: consent,
    output: integrationPreviewSchema,
  }),
  'integrations.remove': operation({
    summary: "Remove a provider's integration as previewed.",
    access: 'owner',
    input: consent,
    output: integrationPreviewSchema,
  }),
};
