import fs from 'node:fs';
import { BelayError, USAGE_TOPICS, type UsagePeriod, type UsageQuery, type UsageReport } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Profiles } from '../accounts';
import { Home } from '../home';
import type { Handlers } from '../operations';
import { downloadedPricesIn } from '../prices';
import { Scanner } from '../scanning';
import { Settings } from '../settings';
import { Topics } from '../topics';
import { CatchUp } from './catch-up';
import { toCsv } from './csv';
import { HandsOn } from './hands-on';
import { Origins } from './origins';
import { REFRESH_PRICES, REPORT } from './scans';

const HOUR_MS = 3_600_000;
/** A start has enough to do, and a host that only served one command is soon gone. */
const FIRST_ROUND_AFTER_MS = 5 * 60_000;

function checked<Period extends UsagePeriod>(period: Period): Period {
  const { since, until } = period;
  if (!since || !until || since <= until) return period;
  throw new BelayError('usage', `The period would end on ${until}, before it starts on ${since}. Swap the two.`);
}

@singleton()
export class UsageFeature {
  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(CatchUp) private readonly catchUp: CatchUp,
    @inject(Origins) private readonly origins: Origins,
    @inject(HandsOn) private readonly handsOn: HandsOn,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Settings) private readonly settings: Settings,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  readonly handlers = {
    'usage.report': (query) => this.report(query),
    'usage.export': async (query) => {
      const report = await this.report(query);
      return { ...report, csv: toCsv(query.by, report.rows) };
    },
    'usage.catchUp': () => this.catchUp.run().then(() => ({})),
    'usage.progress': () => ({ scan: this.catchUp.progress }),
    'usage.handsOn': (period) => this.handsOn.list(checked(period)),
    'prices.refresh': () => this.refreshPrices(),
  } satisfies Handlers;

  start(): void {
    this.origins.start();
    this.handsOn.start();
    const round = (afterMs: number) =>
      setTimeout(() => void this.keepUp().finally(() => round(HOUR_MS)), afterMs).unref();
    round(FIRST_ROUND_AFTER_MS);
    this.settings.onChanged((key) => key === 'prices.refreshDaily' && void this.keepPricesFresh());
  }

  private async report(query: UsageQuery): Promise<UsageReport> {
    if (checked(query).catchUp) await this.catchUp.run();
    const profileNames = Object.fromEntries(this.profiles.all().map(({ id, name }) => [id, name]));
    const report = await this.scanner.run(REPORT, { ...query, profileNames });
    return { ...report, problems: [...this.catchUp.problems, ...report.problems] };
  }

  private async refreshPrices() {
    const outcome = await this.scanner.run(REFRESH_PRICES, this.settings.get('prices.url'));
    this.topics.outdate(USAGE_TOPICS.ledger);
    return outcome;
  }

  /** The scanner logs a failure, and the next round tries again. */
  private async keepUp(): Promise<void> {
    await Promise.allSettled([this.keepPricesFresh(), this.settings.get('usage.scanHourly') && this.catchUp.run()]);
  }

  private async keepPricesFresh(): Promise<void> {
    const downloadedAt = fs.statSync(downloadedPricesIn(this.home), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!this.settings.get('prices.refreshDaily') || Date.now() - downloadedAt < 24 * HOUR_MS) return;
    await this.refreshPrices().catch(() => undefined);
  }
}
