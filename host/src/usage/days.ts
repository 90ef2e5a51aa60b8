import type { UsagePeriod } from '@belay/sdk';

/** Every time zone's days begin on a quarter of an hour, so sums of that length serve them all. */
const SLOT_MS = 15 * 60_000;
/** No zone is further from UTC. */
const MARGIN_MS = 86_400_000;

export const slotOf = (at: number): number => Math.floor(at / SLOT_MS);

/** The days of a period, in its time zone. */
export class Days {
  /** Bounds for a query, which are a little too wide. */
  readonly slots: [first: number, last: number];

  private readonly format: Intl.DateTimeFormat;
  private readonly known = new Map<number, string>();

  constructor(private readonly period: UsagePeriod) {
    const { since = '1970-01-01', until = '9999-12-31', timeZone } = period;
    this.slots = [slotOf(Date.parse(since) - MARGIN_MS), slotOf(Date.parse(until) + 2 * MARGIN_MS)];
    this.format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  }

  /** As `2026-12-24`, or nothing outside the period. */
  of(slot: number): string | undefined {
    let day = this.known.get(slot);
    if (!day) {
      const [month, date, year] = this.format.format(slot * SLOT_MS).split('/');
      this.known.set(slot, (day = `${year}-${month}-${date}`));
    }
    const { since = day, until = day } = this.period;
    return day >= since && day <= until ? day : undefined;
  }
}
