import { BelayError, messageOf, profileWords, type Identity, type InstalledCli } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { Kernel } from '../kernel';
import { Accounts, keyOf, type AccountKey } from './accounts';
import { Profiles } from './profiles';

/** Who is logged in to each account. A CLI that cannot be asked leaves that unknown, which is not logged out. */
@singleton()
export class Identities {
  private readonly learned = new Emitter<{ account: AccountKey; identity: Identity; before: Identity | undefined }>();
  readonly onLearned = this.learned.listen;

  private readonly answers = new Map<string, Identity & { askedAt: number }>();

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Profiles) private readonly profiles: Profiles,
  ) {}

  /** The latest answer since the host started. */
  known(account: AccountKey): (Identity & { askedAt: number }) | undefined {
    return this.answers.get(keyOf(account));
  }

  async ask(account: AccountKey, cli?: InstalledCli): Promise<Identity> {
    const askedAt = Date.now();
    const hook = this.kernel.hooks.profile.identify.get(account.provider);
    let identity: Identity;
    try {
      const asked = hook && { ...(cli ?? (await this.accounts.cli(account))), profile: account.profile ?? null };
      identity = (asked && (await hook.promise(asked))) ?? { loggedIn: null };
    } catch (error) {
      identity = { loggedIn: null, detail: messageOf(error) };
    }
    const before = this.known(account);
    // A slow answer from before a login must not undo a later one.
    if (before && before.askedAt > askedAt) return identity;
    this.answers.set(keyOf(account), { ...identity, askedAt });
    this.learned.emit({ account, identity, before });
    return identity;
  }

  /** Asks afresh, and refuses an account that is logged out. */
  async requireLogin(account: AccountKey, cli?: InstalledCli): Promise<void> {
    if ((await this.ask(account, cli)).loggedIn !== false) return;
    const name = this.profiles.nameOf(account.profile);
    const command = `belay profile login ${profileWords({ name, provider: account.provider })}`;
    throw new BelayError('wrong_state', `The profile "${name}" is logged out. \`${command}\` logs it in.`);
  }
}
