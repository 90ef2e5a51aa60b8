import { z } from 'zod';
import { noInput, onSession, operation, plainText } from '../operation';
import { LANGUAGES } from '../preferences';
import { providerSchema } from '../providers';
import { sessionOperations, sessionSchema } from '../sessions';
import { errandSchema } from './errand';

const ticket = z.string().min(1).max(100);
const onTicket = z.strictObject({ ticket });

/** Its size is limited by a setting. */
const errandText = plainText.regex(/[^\s\p{Cc}]/u, 'must hold some text');

const repeatable = {
  key: z.string().min(8).max(100).optional().describe('A repeat of the call with the same key changes nothing more'),
};
const privacy = { private: z.boolean().default(false).describe('Announce the result nowhere; collect it by ticket') };

const newsSchema = z.enum(['ended', 'stalled']).describe('`stalled`: the receiver waits on a person');
export type ErrandNews = z.output<typeof newsSchema>;

export const relayOperations = {
  'errands.send': operation({
    summary: 'Hand a task to a running session.',
    access: 'session',
    input: onSession.extend({
      text: errandText,
      willWait: z.boolean().default(false).describe('Refuse it if waiting for the answer would deadlock'),
      ...privacy,
      ...repeatable,
    }),
    output: errandSchema,
  }),
  'errands.open': operation({
    summary: 'Start a session, and hand it a task if one is given.',
    access: 'session',
    input: sessionOperations['sessions.open'].input.extend({
      task: errandText.optional(),
      pinned: z.boolean().optional(),
      ...privacy,
      ...repeatable,
    }),
    output: sessionSchema.extend({ ticket: z.string().nullable() }),
  }),
  'errands.wait': operation({
    summary: "Wait for news of one errand, or of any of the caller's. It collects nothing.",
    access: 'session',
    input: z.strictObject({ ticket: ticket.optional(), timeoutSeconds: z.number().min(0).max(3600).default(60) }),
    output: z.object({ errand: errandSchema, news: newsSchema.nullable().describe('Null when the time ran out') }),
  }),
  'errands.collect': operation({
    summary: 'Confirm that the news from a wait has reached the sender, so that it is not announced again.',
    access: 'session',
    input: onTicket.extend({ news: newsSchema.default('ended') }),
    output: errandSchema,
  }),
  'errands.reply': operation({
    summary: 'Answer an errand.',
    access: 'session',
    input: onTicket.extend({ text: errandText, ...repeatable }),
    output: errandSchema,
  }),
  'errands.cancel': operation({
    summary: 'Withdraw an errand.',
    access: 'session',
    input: onTicket,
    output: errandSchema,
  }),
  'errands.list': operation({
    summary: 'List errands, oldest first: all of them for the owner, and its own for a session.',
    access: 'session',
    input: z.strictObject({
      limit: z.int().min(1).optional().describe('Only so many of those that have ended, the latest'),
      maxLength: z.int().min(1).optional().describe('Cut each text and answer to so many characters'),
    }),
    output: z.array(errandSchema),
  }),
  'errands.show': operation({
    summary: 'Read one errand without collecting it.',
    access: 'session',
    input: onTicket,
    output: errandSchema,
  }),
  'errands.language': operation({
    summary: 'Say in which language Belay writes to agents.',
    access: 'session',
    input: noInput,
    output: z.object({ language: z.enum(LANGUAGES) }),
  }),
  'errands.providers': operation({
    summary: 'List the installed agents that can take an errand, as the last search found them.',
    access: 'session',
    input: noInput,
    output: z.array(providerSchema.pick({ id: true, name: true, accepts: true, choices: true })),
  }),
};
