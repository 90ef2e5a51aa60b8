import { setTimeout as delay } from 'node:timers/promises';
import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import type { CurrentPrices, PriceList } from '../prices';
import type { Scan } from '../scanning';
import { DATABASE, type Database } from '../store';
import { slotOf } from './days';
import { Entries } from './entries';
import { Sum, summandOf, type Summand } from './sum';

/** The host waits this long for the lock at worst, unless one conversation alone takes longer. */
const TRANSACTION_MS = 10;

type Figure = number | null;
type Name = string | null;
type SlotRow = [number, number, Name, Name, Figure, Figure, Figure, Figure, Figure, Figure, number, number, number];

export interface Slot extends Summand {
  conversation: number;
  slot: number;
  profile: string | null;
}

/** The ledger summed up by conversation, model, profile and quarter of an hour, so that a report reads few rows. */
@singleton()
export class Slots {
  private readonly updates = new SerialQueue();
  private readonly sql;

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Entries) private readonly entries: Entries,
  ) {
    this.sql = {
      edition: database.prepare<[], string>('SELECT edition FROM usage_price_edition').pluck(),
      setEdition: database.prepare('UPDATE usage_price_edition SET edition = ?'),
      outdateAll: database.prepare('UPDATE usage_conversations SET stale = 1'),
      stale: database.prepare<[], number>('SELECT id FROM usage_conversations WHERE stale').pluck(),
      markFresh: database.prepare('UPDATE usage_conversations SET stale = 0 WHERE id = ?'),
      clear: database.prepare('DELETE FROM usage_slots WHERE conversation = ?'),
      add: database.prepare('INSERT INTO usage_slots VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)'),
      between: database
        .prepare<[number, number], SlotRow>('SELECT * FROM usage_slots WHERE slot BETWEEN ? AND ?')
        .raw(),
    };
  }

  /** Sums up again each conversation that has changed, or all of them when the prices have. */
  bringUpToDate(prices: CurrentPrices, scan: Scan): Promise<void> {
    return this.updates.run(async () => {
      if (this.sql.edition.get() !== prices.edition) {
        this.database.transaction(() => {
          this.sql.outdateAll.run();
          this.sql.setEdition.run(prices.edition);
        })();
      }
      const stale = this.sql.stale.all();
      while (stale.length > 0) {
        const list = await prices.list();
        this.database.transaction(() => {
          const end = performance.now() + TRANSACTION_MS;
          for (let id; performance.now() < end && (id = stale.pop()) !== undefined;) this.sumUp(id, list);
        })();
        // SQLite has no queue for its lock: whoever waits must find it free at the moment that it looks again.
        await delay(2);
        await scan.pause();
      }
    });
  }

  between(first: number, last: number): Slot[] {
    return this.sql.between.all(first, last).map(toSlot);
  }

  private sumUp(conversation: number, prices: PriceList): void {
    const sums = new Map<string, { keys: [number, Name, Name]; sum: Sum }>();
    for (const entry of this.entries.of(conversation, prices)) {
      const slot = slotOf(entry.at);
      const key = `${slot} ${entry.model} ${entry.profile}`;
      let group = sums.get(key);
      if (!group) sums.set(key, (group = { keys: [slot, entry.model, entry.profile], sum: new Sum() }));
      group.sum.add(summandOf(entry), '');
    }
    this.sql.clear.run(conversation);
    for (const { keys, sum } of sums.values()) {
      const figures = [sum.freshInput, sum.cacheRead, sum.cacheWrite, sum.output, sum.costUsd, sum.credits];
      const flags = [Number(sum.estimated), sum.unpricedModels.length, sum.unrecordedProviders.length];
      this.sql.add.run(conversation, keys, figures, flags);
    }
    this.sql.markFresh.run(conversation);
  }
}

function toSlot(row: SlotRow): Slot {
  const [conversation, slot, model, profile, freshInput, cacheRead, cacheWrite, output, costUsd, credits] = row;
  return {
    conversation,
    slot,
    model,
    profile,
    freshInput,
    cacheRead,
    cacheWrite,
    output,
    costUsd,
    credits,
    estimated: row[10] > 0,
    unpriced: row[11] > 0,
    unrecorded: row[12] > 0,
  };
}
