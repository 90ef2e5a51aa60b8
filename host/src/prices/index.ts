export type { PriceList } from './price-list';
export { downloadedPricesIn, Prices, type CurrentPrices } from './prices';
export { costAt, type Counts } from './rates';
