import { calcPrice } from '@pydantic/genai-prices';
import { PriceList } from './price-list';
import { costAt } from './rates';

const list = new PriceList({ models: [], problems: [] }, calcPrice);
const AT = Date.parse('2026-11-01T12:00:00Z');

it.each([
  ['claude-sonnet-4-5', 150_000, AT],
  ['claude-sonnet-4-5', 193_000, AT],
  ['claude-sonnet-4-5', 193_001, AT],
  ['claude-opus-4-6', 500_000, Date.parse('2026-02-10')],
  ['claude-opus-4-6', 500_000, AT],
  ['gpt-5.4', 300_000, AT],
  ['deepseek-chat', 1000, Date.parse('2025-06-01T12:00:00Z')],
  ['deepseek-chat', 1000, Date.parse('2025-06-01T20:00:00Z')],
])('prices %s with %i cached tokens at %i as the library does', (model, cacheRead, at) => {
  const counts = { freshInput: 1000, cacheRead, cacheWrite: 6000, cacheWrite1h: 4000, output: 700 };
  const usage = {
    input_tokens: 7000 + cacheRead,
    cache_read_tokens: cacheRead,
    cache_write_tokens: 6000,
    cache_write_1h_tokens: 4000,
    output_tokens: 700,
  };
  const { total_price } = calcPrice(usage, model, { timestamp: new Date(at) });
  expect(costAt(list.ratesOf(model, null, at), counts)).toBeCloseTo(total_price, 10);
});

it("finds a model behind a gateway's name or a cloud's, and none that is not listed", () => {
  expect(list.ratesOf('anthropic/claude-haiku-4-5', 'our-gateway', AT)).toMatchObject({ input_mtok: 1 });
  expect(list.ratesOf('global.anthropic.claude-haiku-4-5-20251001-v1:0', 'aws', AT)).toMatchObject({ input_mtok: 1 });
  expect(list.ratesOf('claude-unheard-of', 'anthropic', AT)).toBeUndefined();
});
