import { z } from 'zod';
import { noInput, noOutput, operation } from '../operation';
import { handsOnSchema, periodSchema, usageQuerySchema, usageReportSchema } from './report';

export const usageOperations = {
  'usage.report': operation({
    summary: 'Catch up with the transcripts of every account, and sum up the ledger.',
    access: 'owner',
    input: usageQuerySchema,
    output: usageReportSchema,
  }),
  'usage.export': operation({
    summary: 'The same report, with its rows as CSV too.',
    access: 'owner',
    input: usageQuerySchema,
    output: usageReportSchema.extend({ csv: z.string() }),
  }),
  'usage.catchUp': operation({
    summary: 'Read what is new in the transcripts.',
    access: 'owner',
    input: noInput,
    output: noOutput,
  }),
  'usage.progress': operation({
    summary: 'Tell how many bytes a scan that is under way has read.',
    access: 'owner',
    input: noInput,
    output: z.object({ scan: z.object({ done: z.number(), total: z.number() }).nullable() }),
  }),
  'usage.handsOn': operation({
    summary: "List each session's hands-on time, the longest first.",
    access: 'owner',
    input: periodSchema,
    output: z.array(handsOnSchema),
  }),
  'prices.refresh': operation({
    summary: 'Download the latest prices. They reprice every estimate.',
    access: 'owner',
    input: noInput,
    output: z.object({ url: z.string(), models: z.int() }),
  }),
};
