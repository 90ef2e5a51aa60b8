import { z } from 'zod';
import { setting } from '../setting';

export const usageSettings = {
  'usage.scanHourly': setting('Read transcripts every hour, before their CLI deletes them', z.boolean(), true),
  'prices.refreshDaily': setting('Download the latest prices once a day', z.boolean(), false),
  'prices.url': setting(
    "Where prices are downloaded from; empty for the price library's own address",
    z.union([z.literal(''), z.url({ protocol: /^https?$/ })]),
    '',
  ),
};
