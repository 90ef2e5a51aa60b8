import { inject, singleton } from 'tsyringe';
import { costAt, type PriceList } from '../prices';
import { DATABASE, type Database } from '../store';
import { shareTotals, type Total } from './cost-totals';
import { blankEntry, hasTokens, type Entry } from './entry';

type Figure = number | null;
type Name = string | null;
type ResponseRow = [number, Name, Name, Name, number, Figure, Figure, Figure, Figure, Figure, Figure, Figure];

/** Reads a conversation's responses from the ledger, and prices each. */
@singleton()
export class Entries {
  private readonly sql;

  constructor(@inject(DATABASE) database: Database) {
    const totals = 'SELECT model, at, cost_usd AS costUsd, tokens FROM usage_totals';
    this.sql = {
      // As one text, which takes half the time that the driver needs to make each value.
      responses: database
        .prepare<[number], string>(
          `SELECT json_group_array(json_array(at, profile, model, vendor, inherited, fresh_input, cache_read,
                  cache_write, cache_write_1h, output, cost_usd, credits))
           FROM usage_responses WHERE conversation = ?`,
        )
        .pluck(),
      totals: database.prepare<[number], Total>(`${totals} WHERE conversation = ? ORDER BY at`),
      parentsTotals: database.prepare<[number], Total>(`${totals} WHERE conversation = (
        SELECT parent.id FROM usage_conversations AS fork JOIN usage_conversations AS parent
          ON parent.provider = fork.provider AND parent.conversation_id = fork.fork_of
        WHERE fork.id = ?)`),
      lastUse: database.prepare<[number], { at: number; profile: string | null }>(
        'SELECT used_at AS at, profile FROM usage_conversations WHERE id = ? AND used_at IS NOT NULL',
      ),
    };
  }

  /** The CLI's own cost where it has one, else an estimate where the model has a price. */
  of(conversation: number, prices: PriceList): Entry[] {
    const responses = (JSON.parse(this.sql.responses.get(conversation) ?? '[]') as ResponseRow[]).map(toEntry);
    responses.sort((a, b) => a.at - b.at);
    const totals = this.sql.totals.all(conversation);
    const extras = totals.length > 0 ? shareTotals(responses, totals, this.sql.parentsTotals.all(conversation)) : [];
    for (const entry of responses) {
      if (entry.costUsd !== null || entry.model === null || !hasTokens(entry)) continue;
      const rates = prices.ratesOf(entry.model, entry.vendor, entry.at);
      if (!rates) continue;
      entry.costUsd = costAt(rates, entry);
      entry.estimated = true;
    }
    const lastUse = responses.length === 0 ? this.sql.lastUse.get(conversation) : undefined;
    return [...responses, ...extras, ...(lastUse ? [blankEntry(lastUse.at, lastUse.profile)] : [])];
  }
}

function toEntry(row: ResponseRow): Entry {
  const [
    at,
    profile,
    model,
    vendor,
    inherited,
    freshInput,
    cacheRead,
    cacheWrite,
    cacheWrite1h,
    output,
    costUsd,
    credits,
  ] = row;
  return {
    at,
    profile,
    model,
    vendor,
    inherited: inherited === 1,
    freshInput,
    cacheRead,
    cacheWrite,
    cacheWrite1h,
    output,
    costUsd,
    credits,
    estimated: false,
  };
}
