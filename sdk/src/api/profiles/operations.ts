import { z } from 'zod';
import { onSession, operation } from '../operation';
import { sessionSchema } from '../sessions';
import { terminalSizeSchema } from '../terminals';
import { accountEntrySchema } from './accounts';

const provider = z.string().min(1).max(40);
const profile = z.string().min(1).max(200).describe("A profile's name or id, or `default`");
const onProfile = z.strictObject({
  profile,
  provider: provider.optional().describe('Needed where several providers have that name'),
});

const profileName = z
  .string()
  .trim()
  .normalize()
  .min(1)
  .max(60)
  .regex(/^[^-]/, 'must not start with a dash')
  .regex(/^[^\p{C}`]*$/u, 'must be one line with no control characters or backticks');

export const profileOperations = {
  'accounts.list': operation({
    summary: 'List the accounts of the installed agents, with what is known of their logins and quota. It runs no CLI.',
    access: 'owner',
    input: z.strictObject({ provider: provider.optional() }),
    output: z.array(accountEntrySchema),
  }),
  'accounts.check': operation({
    summary: 'Ask the CLIs about their accounts where the last answer is old, then list those accounts.',
    access: 'owner',
    input: z.strictObject({
      provider: provider.optional(),
      profile: profile.optional(),
      ask: z.array(z.enum(['login', 'quota'])).default(['login', 'quota']),
      force: z.boolean().default(false).describe('Ask however recent the answer is, unless the provider said to wait'),
    }),
    output: z.array(accountEntrySchema),
  }),
  'profiles.add': operation({
    summary: 'Add an account, logged out. The name of a removed one brings that back with its conversations.',
    access: 'owner',
    input: z.strictObject({ name: profileName, provider: provider.optional() }),
    output: accountEntrySchema,
  }),
  'profiles.rename': operation({
    summary: 'Rename a profile, also in the settings that name it.',
    access: 'owner',
    input: onProfile.extend({ name: profileName }),
    output: accountEntrySchema,
  }),
  'profiles.remove': operation({
    summary: 'Remove a profile and delete its login. Its folder stays, with its conversations.',
    access: 'owner',
    input: onProfile,
    output: z.object({ provider: z.string(), name: z.string(), path: z.string() }),
  }),
  'profiles.login': operation({
    summary: "Run the CLI's own login for an account in a card, or give the card that already does.",
    access: 'owner',
    input: onProfile.extend({ size: terminalSizeSchema.optional() }),
    output: sessionSchema,
  }),
  'sessions.move': operation({
    summary: "Continue a session's conversation in another account of its provider.",
    access: 'owner',
    input: onSession.extend({ profile, size: terminalSizeSchema.optional() }),
    output: sessionSchema,
  }),
};
