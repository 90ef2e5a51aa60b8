import type { Account, Usage, UsageQuery, UsageReport, UsageSource } from '@belay/sdk';
import type { Job } from '../scanning';

/** What the host asks of the scanning worker about usage. */

export interface ConversationKey {
  provider: string;
  conversationId: string;
}

export type ScannedAccount = Account & { provider: string };

/** A source with something new in it. */
export interface Unread {
  provider: string;
  profile: string | null;
  /** Other accounts have the same file, so its place does not tell whose it is. */
  shared: boolean;
  source: UsageSource;
  bytes: number;
}

export const FIND_UNREAD: Job<ScannedAccount[], { unread: Unread[]; problems: string[] }> = { name: 'usage.find' };

/** Its progress is in bytes. */
export const READ: Job<Unread[], void> = { name: 'usage.read' };

/** Does ahead what a report would begin with. Two workers share it. */
export const SUM_UP: Job<undefined, void> = { name: 'usage.sum' };

export const REPORT: Job<UsageQuery & { profileNames: Record<string, string> }, UsageReport> = { name: 'usage.report' };

/** Catches up with one conversation. `spans` has the cost from each of `starts` to the next. */
export const ONE_CONVERSATION: Job<
  ConversationKey & { accounts: ScannedAccount[]; starts: number[] },
  { usage: Usage; model: string | null; spans: (number | null)[] }
> = { name: 'usage.conversation' };

export const REFRESH_PRICES: Job<string, { url: string; models: number }> = { name: 'prices.refresh' };
