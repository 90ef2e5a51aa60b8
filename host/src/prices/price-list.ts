import type { calcPrice } from '@pydantic/genai-prices';
import { DAY_MS } from '../base';
import { overrideFor, type Overrides } from './overrides';
import type { Rates } from './rates';

/** The library's prices change on a date or at a time of day, and then on a quarter of an hour. */
const PERIOD_MS = 15 * 60_000;

type RatesAt = (at: number) => Rates | undefined;

/** The rates of each model as they stand: the user's where there are some, else the library's. */
export class PriceList {
  private readonly models = new Map<string, RatesAt>();

  constructor(
    private readonly overrides: Overrides,
    private readonly calculate: typeof calcPrice,
  ) {}

  ratesOf(model: string, vendor: string | null, at: number): Rates | undefined {
    const key = vendor === null ? model : `${vendor}\0${model}`;
    let ratesAt = this.models.get(key);
    if (!ratesAt) this.models.set(key, (ratesAt = this.find(model, vendor ?? undefined)));
    return ratesAt(at);
  }

  private find(model: string, vendor: string | undefined): RatesAt {
    const own = overrideFor(this.overrides, model);
    if (own) return () => own;

    // A gateway may have any name, and writes a model as `maker/model`.
    const ways = [{ name: model, providerId: vendor }, { name: model }, { name: model.replace(/^.*\//, '') }];
    for (const { name, providerId } of ways) {
      const ask = (at: number) => this.calculate({}, name, { providerId, timestamp: new Date(at) });
      const prices = ask(0)?.model.prices;
      if (!prices) continue;
      if (!Array.isArray(prices)) return () => prices;

      const periodMs = prices.some(({ constraint }) => constraint?.type === 'time_of_date') ? PERIOD_MS : DAY_MS;
      const periods = new Map<number, Rates | undefined>();
      return (at) => {
        const start = at - (at % periodMs);
        if (!periods.has(start)) periods.set(start, ask(start)?.model_price);
        return periods.get(start);
      };
    }
    return () => undefined;
  }
}
