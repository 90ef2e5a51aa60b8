import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import type { CurrentPrices, PriceList } from '../prices';
import type { Scan } from '../scanning';
import { DATABASE, type Database } from '../store';
import { slotOf } from './days';
import { Entries } from './entries';
import { Sum, summandOf, type Summand } from './sum';

const ROWS_PER_TRANSACTION = 1000;
const STALE = 'FROM usage_conversations WHERE summed_revision < revision';

type Figure = number | null;
type Name = string | null;
type SlotRow = [number, number, Name, Name, Figure, Figure, Figure, Figure, Figure, Figure, number, number, number];

/** A conversation's slots, as they follow from one revision of it. */
interface Summed {
  id: number;
  revision: number;
  rows: (number | string | null)[][];
}

interface Group {
  slot: number;
  model: Name;
  profile: Name;
  sum: Sum;
}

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
      outdateAll: database.prepare('UPDATE usage_conversations SET revision = revision + 1'),
      // In no order, so that two workers seldom take the same one.
      stale: database.prepare<[], number>(`SELECT id ${STALE} ORDER BY random()`).pluck(),
      revisionIfStale: database.prepare<[number], number>(`SELECT revision ${STALE} AND id = ?`).pluck(),
      markSummed: database.prepare(
        'UPDATE usage_conversations SET summed_revision = :revision WHERE id = :id AND summed_revision < :revision',
      ),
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
      let [batch, rows]: [Summed[], number] = [[], 0];
      for (const id of this.sql.stale.all()) {
        // Read first: a change that comes during the summing then leaves the conversation stale.
        const revision = this.sql.revisionIfStale.get(id);
        if (revision === undefined) continue;
        const summed = { id, revision, rows: this.sumUp(id, await prices.list()) };
        batch.push(summed);
        if ((rows += 1 + summed.rows.length) >= ROWS_PER_TRANSACTION) {
          this.save(batch);
          [batch, rows] = [[], 0];
        }
        await scan.pause();
      }
      if (batch.length > 0) this.save(batch);
    });
  }

  between(first: number, last: number): Slot[] {
    return this.sql.between.all(first, last).map(toSlot);
  }

  private sumUp(conversation: number, prices: PriceList): Summed['rows'] {
    const groups: Group[] = [];
    let [slot, ofSlot] = [NaN, 0];
    for (const entry of this.entries.of(conversation, prices)) {
      // Responses come in the order of time. Any other entry may get a row of its own, which adds up all the same.
      if (slotOf(entry.at) !== slot) [slot, ofSlot] = [slotOf(entry.at), groups.length];
      const { model, profile } = entry;
      let at = ofSlot;
      while (at < groups.length && (groups[at]?.model !== model || groups[at]?.profile !== profile)) at++;
      (groups[at] ??= { slot, model, profile, sum: new Sum() }).sum.add(summandOf(entry), '');
    }
    return groups.map(({ slot, model, profile, sum }) => [
      slot,
      model,
      profile,
      sum.freshInput,
      sum.cacheRead,
      sum.cacheWrite,
      sum.output,
      sum.costUsd,
      sum.credits,
      Number(sum.estimated),
      sum.unpricedModels.length,
      sum.unrecordedProviders.length,
    ]);
  }

  private save(batch: readonly Summed[]): void {
    this.database.transaction(() => {
      for (const { id, revision, rows } of batch) {
        if (this.sql.markSummed.run({ id, revision }).changes === 0) continue;
        this.sql.clear.run(id);
        for (const row of rows) this.sql.add.run(id, row);
      }
    })();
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
