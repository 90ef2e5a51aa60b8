import { ACCOUNTS_TOPIC } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Identities, Profiles, PROFILES_TABLE } from '../accounts';
import { Home } from '../home';
import type { Handlers } from '../operations';
import { Providers } from '../providers';
import { Quotas, QUOTAS_TABLE } from '../quota';
import { Sessions, toSession } from '../sessions';
import type { Migration } from '../store';
import { Topics } from '../topics';
import { AccountDirectory } from './account-directory';
import { LoginCards } from './login-cards';
import { Mover } from './mover';
import { ProfileEditor } from './profile-editor';
import { QuotaListener } from './quota-listener';

export const profilesMigration: Migration = { version: 10, sql: `${PROFILES_TABLE}; ${QUOTAS_TABLE}` };

@singleton()
export class ProfileFeature {
  constructor(
    @inject(AccountDirectory) private readonly directory: AccountDirectory,
    @inject(ProfileEditor) private readonly editor: ProfileEditor,
    @inject(LoginCards) private readonly loginCards: LoginCards,
    @inject(Mover) private readonly mover: Mover,
    @inject(QuotaListener) private readonly quotaListener: QuotaListener,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Identities) private readonly identities: Identities,
    @inject(Quotas) private readonly quotas: Quotas,
    @inject(Providers) private readonly providers: Providers,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Topics) private readonly topics: Topics,
    @inject(Home) private readonly home: Home,
  ) {}

  readonly handlers = {
    'accounts.list': async ({ provider }) =>
      (await this.directory.keys(provider)).map((account) => this.directory.describe(account)),

    'accounts.check': (input) => this.directory.check(input),

    'profiles.add': async ({ name, provider }) => this.directory.describe(await this.editor.add(name, provider)),

    'profiles.rename': ({ name, ...which }) => {
      const account = this.directory.named(which);
      this.editor.rename(account, name);
      return this.directory.describe(account);
    },

    'profiles.remove': async (which) => {
      const { id, provider, name } = await this.editor.remove(this.directory.named(which));
      return { provider, name, path: this.home.profile(id) };
    },

    'profiles.login': async ({ size, ...which }) =>
      toSession(await this.loginCards.open(this.directory.named(which), size)),

    'sessions.move': async ({ session, profile, size }) =>
      toSession(await this.mover.move(this.sessions.get(session).id, profile, size)),
  } satisfies Handlers;

  start(): void {
    this.loginCards.start();
    this.quotaListener.start();
    const changes = [
      this.profiles.onChanged,
      this.identities.onLearned,
      this.quotas.onChanged,
      this.providers.onChanged,
    ];
    for (const onChange of changes) onChange(() => this.topics.outdate(ACCOUNTS_TOPIC));
  }
}
