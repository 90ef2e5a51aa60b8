import type { AccountEntry, ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, Identities, Profiles, type AccountKey } from '../accounts';
import { Home } from '../home';
import { Providers } from '../providers';
import { Quotas } from '../quota';

/** Long enough that a page which is opened and shut runs no CLI again. */
const LOGIN_FRESH_MS = 5 * 60_000;

/** The accounts as people see them: each with its name, who is logged in, and its quota. */
@singleton()
export class AccountDirectory {
  constructor(
    @inject(Providers) private readonly providers: Providers,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Identities) private readonly identities: Identities,
    @inject(Quotas) private readonly quotas: Quotas,
    @inject(Home) private readonly home: Home,
  ) {}

  /** The account that a command names. */
  named({ provider: given, profile }: { provider?: string; profile: string }): Required<AccountKey> {
    const provider = this.providers.get(given ?? this.profiles.providerOf(profile)).plugin.id;
    return { provider, profile: this.profiles.resolve(provider, profile)?.id ?? null };
  }

  /** Those of one provider, or of every agent that is installed or has a profile. */
  async keys(provider?: string): Promise<AccountKey[]> {
    const ids = provider
      ? [this.providers.get(provider).plugin.id]
      : (this.providers.known ?? (await this.providers.search()))
          .filter(({ id, agent, path }) => agent && (path !== null || this.profiles.of(id).length > 0))
          .map(({ id }) => id);
    return ids.flatMap((id) => [
      { provider: id, profile: null },
      ...this.profiles.of(id).map((profile) => ({ provider: id, profile: profile.id })),
    ]);
  }

  describe(account: AccountKey): AccountEntry {
    const { provider, profile = null } = account;
    const identity = this.identities.known(account);
    return {
      ...{ provider, profile, name: this.profiles.nameOf(profile) },
      path: profile && this.home.profile(profile),
      whyNoProfiles: this.accounts.whyNoProfiles(provider) ?? null,
      login: identity
        ? { loggedIn: identity.loggedIn, email: identity.email ?? null, detail: identity.detail ?? null }
        : null,
      quota: this.quotas.describe(account),
    };
  }

  async check({ provider, profile, ask, force }: ParsedInputOf<'accounts.check'>): Promise<AccountEntry[]> {
    const accounts = profile === undefined ? await this.keys(provider) : [this.named({ provider, profile })];
    const checkOne = async (account: AccountKey) => {
      const known = this.identities.known(account);
      // An account that was logged out may have been logged in outside Belay at any moment.
      const isFresh = known && known.loggedIn !== false && Date.now() - known.askedAt < LOGIN_FRESH_MS;
      // First, since another login makes the stored quota void.
      if (ask.includes('login') && (force || !isFresh)) await this.identities.ask(account);
      if (ask.includes('quota')) await this.quotas.refresh(account, { force });
    };
    await Promise.all(accounts.map(checkOne));
    return accounts.map((account) => this.describe(account));
  }
}
