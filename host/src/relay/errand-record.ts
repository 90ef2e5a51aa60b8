import type { Errand } from '@belay/sdk';

/** All that is stored about an errand but its text and answer. The names are those at the time of sending. */
export interface ErrandRecord extends Omit<Errand, 'text' | 'answer'> {
  /** The keys of the calls that opened and answered it. */
  key?: string;
  replyKey?: string;
  /** Its prompt in the receiver's queue. */
  delivery: string;
  /** The sender's turn that sent it, counted from 1. */
  sentInTurn: number;
  /** Set once it has started a turn. */
  work?: Work;
  /** A usage limit ended it. */
  limited?: boolean;
  /** The sender has heard that the receiver waits on a person. */
  stallHeard?: boolean;
  /** A note has told the sender that it ended. */
  announced?: boolean;
  /** The note about it that stands in the sender's queue. */
  note?: { delivery: string; about: 'ended' | 'stalled' };
}

/** The receiver's turns that belong to an errand: its first, up to the one that took up its own errands' results. */
export interface Work {
  terminal: string;
  firstTurn: number;
  lastTurn: number;
  /** No later turn is known to be about the errand, so only a reply answers it. */
  interrupted?: boolean;
  /** The last turn that Belay started after a usage limit. */
  continuedIn?: number;
}

export const isOpen = ({ endedAt }: ErrandRecord) => endedAt === null;

/** Its sender has been told that it has no answer, but the work can go on once the limit is reset. */
export const mayGoOn = ({ status, limited }: ErrandRecord) => status === 'unanswered' && limited === true;

export const isInInbox = (errand: ErrandRecord) => !isOpen(errand) && !errand.collected && !errand.private;

/** The errands that the receiver sent while working on this one. */
export function sentFor({ to, work }: ErrandRecord, all: readonly ErrandRecord[]): ErrandRecord[] {
  if (!work) return [];
  return all.filter(
    ({ from, sentInTurn }) => from === to && sentInTurn >= work.firstTurn && sentInTurn <= work.lastTurn,
  );
}

/** Those of them that it has had no chance to take up. No note would ever wake it for a private one. */
export function awaitedBy(errand: ErrandRecord, all: readonly ErrandRecord[]): ErrandRecord[] {
  return sentFor(errand, all).filter((each) => !each.private && !each.collected && !each.announced);
}
