import { inject, singleton } from 'tsyringe';
import { Prices } from '../prices';
import { runner } from '../scanning';
import { Reports } from './reports';
import { FIND_UNREAD, ONE_CONVERSATION, READ, REFRESH_PRICES, REPORT, SUM_UP } from './scans';
import { Slots } from './slots';
import { Sources } from './sources';

/** The ledger's work in the scanning worker. */
@singleton()
export class UsageJobs {
  constructor(
    @inject(Sources) private readonly sources: Sources,
    @inject(Slots) private readonly slots: Slots,
    @inject(Reports) private readonly reports: Reports,
    @inject(Prices) private readonly prices: Prices,
  ) {}

  readonly runners = [
    runner(FIND_UNREAD, (accounts, scan) => this.sources.findUnread(accounts, scan)),

    runner(READ, (unread, scan) => this.sources.read(unread, scan)),

    runner(SUM_UP, (_, scan) => this.slots.bringUpToDate(this.prices.current(), scan)),

    runner(REPORT, async ({ profileNames, ...query }, scan) => {
      const prices = this.prices.current();
      await this.slots.bringUpToDate(prices, scan);
      const sums = this.reports.sumUp(query, profileNames);
      return { ...sums, skipped: this.sources.skipped(), problems: prices.problems };
    }),

    runner(ONE_CONVERSATION, async ({ accounts, starts, ...key }, scan) => {
      const { unread } = await this.sources.findUnread(accounts, scan, key.conversationId);
      await this.sources.read(unread, scan);
      return this.reports.ofConversation(key, starts, await this.prices.current().list());
    }),

    runner(REFRESH_PRICES, (url) => this.prices.refresh(url)),
  ];
}
