import { BelayError, messageOf, type Quota, type QuotaWindow } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, keyOf, type AccountKey } from '../accounts';
import { Emitter, oneLine } from '../base';
import { Kernel } from '../kernel';
import { Settings } from '../settings';
import { DATABASE, type Database } from '../store';
import { gaugeOf, isDue, withMeasured, withOutcome, type Outcome, type QuotaRecord } from './quota-record';

export const QUOTAS_TABLE = `CREATE TABLE quotas (
  account TEXT PRIMARY KEY,
  record TEXT NOT NULL
) STRICT`;

/** What is known of each account's plan, from its CLI and from its sessions. It asks a CLI only when told to. */
@singleton()
export class Quotas {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;

  private readonly asking = new Map<string, Promise<void>>();

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  describe(account: AccountKey): Quota {
    const now = Date.now();
    const record = this.recordOf(account);
    const hasOptIn = this.kernel.hooks.quota.readWithToken.get(account.provider) !== undefined;
    return {
      plan: record.plan ?? null,
      windows: record.windows.map((window) => gaugeOf(window, now)),
      reason: this.reasonFor(account, record, now) ?? null,
      withToken: hasOptIn ? this.mayReadToken(account) : null,
    };
  }

  /** Asks the CLI where that is due. Callers at the same time share one question, and a failure is a reason. */
  refresh(account: AccountKey, { force = false } = {}): Promise<void> {
    const key = keyOf(account);
    const underWay = this.asking.get(key);
    if (underWay || !isDue(this.recordOf(account), Date.now(), force)) return underWay ?? Promise.resolve();
    const asked: Promise<void> = this.ask(account).then((outcome) => {
      // The login may have changed meanwhile.
      if (this.asking.get(key) !== asked) return;
      this.asking.delete(key);
      if (outcome) this.save(account, withOutcome(this.recordOf(account), outcome, Date.now()));
    });
    this.asking.set(key, asked);
    return asked;
  }

  /** Takes in what a running session has sent. */
  measured(account: AccountKey, windows: readonly QuotaWindow[], at: number): void {
    this.save(account, withMeasured(this.recordOf(account), windows, at));
  }

  /** For an account that someone else may be logged in to now. */
  forget(account: AccountKey): void {
    this.asking.delete(keyOf(account));
    this.save(account, { windows: [], since: Date.now() });
  }

  /** Lets a provider's accounts be asked again at once, since the way of asking has changed. */
  expire(provider: string): void {
    this.database
      .prepare("UPDATE quotas SET record = json_remove(record, '$.freshUntil') WHERE instr(account, ?) = 1")
      .run(keyOf({ provider }));
    this.changed.emit();
  }

  private async ask(account: AccountKey): Promise<Outcome | undefined> {
    try {
      return await this.routeOf(account)?.promise(await this.accounts.cli(account));
    } catch (error) {
      const cause = error instanceof BelayError && error.code === 'plugin_failed' ? (error.cause ?? error) : error;
      return { failure: `Could not be read: ${oneLine(messageOf(cause))}` };
    }
  }

  private routeOf(account: AccountKey) {
    const { read, readWithToken } = this.kernel.hooks.quota;
    return (this.mayReadToken(account) ? readWithToken.get(account.provider) : undefined) ?? read.get(account.provider);
  }

  private mayReadToken({ provider }: AccountKey): boolean {
    return this.settings.get('providers.*.quotaWithToken', { name: provider });
  }

  private reasonFor(account: AccountKey, record: QuotaRecord, now: number): string | undefined {
    const { windows, absent, failure, throttled } = record;
    if (!this.routeOf(account)) {
      const note = this.kernel.plugins.get(account.provider)?.plugin.notes?.quota;
      return windows.length > 0 ? undefined : (note ?? 'Its plugin reads no quota.');
    }
    if (throttled && throttled.until > now)
      return `The provider is asked too often. The next try is in ${Math.ceil((throttled.until - now) / 60_000)} min.`;
    return failure ?? (windows.length > 0 ? undefined : (absent ?? 'Not read yet.'));
  }

  private recordOf(account: AccountKey): QuotaRecord {
    const json = this.database
      .prepare<[string], string>('SELECT record FROM quotas WHERE account = ?')
      .pluck()
      .get(keyOf(account));
    return json === undefined ? { windows: [] } : (JSON.parse(json) as QuotaRecord);
  }

  private save(account: AccountKey, record: QuotaRecord): void {
    this.database.prepare('INSERT OR REPLACE INTO quotas VALUES (?, ?)').run(keyOf(account), JSON.stringify(record));
    this.changed.emit();
  }
}
