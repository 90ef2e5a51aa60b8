import { inject, singleton } from 'tsyringe';
import { Identities } from '../accounts';
import { Quotas } from '../quota';
import { Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';

const OPT_IN_KEY = /^providers\.(.+)\.quotaWithToken$/;

/** Keeps each account's quota in step with what happens elsewhere: its sessions' readings, its login, its settings. */
@singleton()
export class QuotaListener {
  constructor(
    @inject(Quotas) private readonly quotas: Quotas,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Identities) private readonly identities: Identities,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  start(): void {
    this.sessions.onQuotaMeasured((record) => this.take(record));
    // What came while the host was away has been read before anyone listened.
    for (const record of this.sessions.all()) this.take(record);

    this.identities.onLearned(({ account, identity, before }) => {
      const isAnother = before?.loggedIn && identity.email && before.email && identity.email !== before.email;
      if (isAnother || (before?.loggedIn && identity.loggedIn === false)) this.quotas.forget(account);
    });

    this.settings.onChanged((key) => {
      const provider = OPT_IN_KEY.exec(key)?.[1];
      if (provider) this.quotas.expire(provider);
    });
  }

  private take({ provider, options, readings }: SessionRecord): void {
    // A preset's variables may name another key or endpoint, whose plan is not this account's.
    const presetEnv = options.preset === undefined ? undefined : this.settings.presets()[options.preset]?.env;
    if (!readings?.quota || Object.keys(presetEnv ?? {}).length > 0) return;
    this.quotas.measured({ provider, profile: options.profile }, readings.quota.windows, readings.quota.at);
  }
}
