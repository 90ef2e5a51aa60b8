import { DEFAULT_PROFILE, type AccountEntry } from '@belay/sdk';

/** How an operation names an account. */
export const referenceTo = ({ provider, profile }: Pick<AccountEntry, 'provider' | 'profile'>) => ({
  provider,
  profile: profile ?? DEFAULT_PROFILE,
});

export const profileKey = (provider: string) => `providers.${provider}.profile`;

/** The setting holds a profile's name or id, or nothing for the default account. */
export function accountNamed(accounts: readonly AccountEntry[], setting: unknown): { name: string; exists: boolean } {
  const reference = typeof setting === 'string' && setting ? setting : DEFAULT_PROFILE;
  const account = accounts.find(
    ({ name, profile }) => profile === reference || name.toLowerCase() === reference.toLowerCase(),
  );
  return { name: account?.name ?? reference, exists: account !== undefined };
}
