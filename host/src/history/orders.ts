import type { BranchRequest, ConversationKey, HistoryRow, Turn } from '@belay/sdk';
import type { ProviderAccount } from '../accounts';
import type { Job } from '../scanning';

/** What the host asks of the scanning worker, which alone opens the index and the providers' stores. */

/** A conversation, and the login whose store holds it. */
export interface Source {
  account: ProviderAccount;
  conversationId: string;
}

/** What makes a conversation part of a project's history: its folder, or a card that holds it. */
export interface Scope {
  folders: { folder: string; project: string }[];
  held: (ConversationKey & { cwd: string; project: string })[];
}

/** A turn as far as the transcript tells it. `place` is where its provider can cut the conversation before it. */
export type ToldTurn = Omit<Turn, 'costUsd' | 'diff'> & { place?: string };

/** What the index has about a conversation. */
export interface Indexed extends ConversationKey {
  profile: string | null;
  file: string;
  /** What a new card needs to resume it. */
  args?: string[];
  cwd: string | null;
  /** Null for one that is left out of the history. */
  project: string | null;
  /** The provider's own, and one made from the first prompt. */
  title: string | null;
  promptTitle: string | null;
  updatedAt: number;
  turns: number;
  instructionsLength: number | null;
  /** 1 when some of its records were skipped. */
  damaged: number;
  /** Why it could not be read to its end. */
  error: string | null;
}

export interface TurnChoice {
  /** By default they are the latest. */
  from?: number;
  limit: number;
  /** Instead, the latest turn whose prompt holds this. */
  promptHolding?: string;
}

export interface Reading {
  conversation: Indexed;
  turns: ToldTurn[];
  /** When each prompt of the whole conversation was sent. */
  times: (number | null)[];
}

export interface SearchOrder {
  query: string;
  id?: string;
  project?: string;
  limit: number;
  /** To describe whether or not they match. */
  also: ConversationKey[];
}

export type Hit = Indexed & Pick<HistoryRow, 'snippet' | 'match'>;

export const CATCH_UP: Job<{ accounts: ProviderAccount[]; scope: Scope }, { notices: string[] }> = {
  name: 'history.catchUp',
};
/** Nothing for a conversation that its store does not have. */
export const READ: Job<Source & TurnChoice, Reading | undefined> = { name: 'history.read' };
export const SEARCH: Job<SearchOrder, { hits: Hit[]; also: Hit[] }> = { name: 'history.search' };
export const DROP: Job<ConversationKey, void> = { name: 'history.drop' };
/** `file` is a transcript that Belay wrote for the new conversation. */
export const BRANCH: Job<Source & Omit<BranchRequest, 'conversation'>, { id: string; file?: string }> = {
  name: 'history.branch',
};
export const COMPLETE: Job<{ account: ProviderAccount; prompt: string }, string | undefined> = {
  name: 'history.complete',
};

/** One text for each conversation, to keep things by. */
export const keyText = ({ provider, conversationId }: ConversationKey) => `${provider} ${conversationId}`;
