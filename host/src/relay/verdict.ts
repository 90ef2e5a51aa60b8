import type { ReasonTexts } from '../agent-text';
import type { Tracker } from '../state';
import type { Work } from './errand-record';
import type { Ending } from './errands';

/** What the receiver's turns mean for an errand that it has taken and not replied to. */
export type Verdict =
  | Ending
  /** Still at work, or waiting for errands of its own. */
  | { status: 'open' }
  | { status: 'interrupted' }
  /** The turn is over, and the tracker does not hold its final message. */
  | { status: 'silent'; reason: string };

export function verdictOn(
  work: Work,
  { turns, lastTurn }: Pick<Tracker, 'turns' | 'lastTurn'>,
  awaitsOwnErrands: boolean,
  reasons: ReasonTexts,
): Verdict {
  if (!lastTurn || turns < work.lastTurn) return { status: 'open' };
  if (turns > work.lastTurn) {
    if (work.interrupted) return { status: 'interrupted' };
    return awaitsOwnErrands ? { status: 'open' } : { status: 'silent', reason: reasons.turnMissed };
  }
  switch (lastTurn.outcome) {
    case 'interrupted':
      return { status: 'interrupted' };
    case 'failed':
      return { status: 'unanswered', reason: reasons.turnFailed(lastTurn.reason) };
    case 'limited':
      return { status: 'unanswered', reason: reasons.limited(lastTurn.reason), limited: true };
    case 'done':
      if (awaitsOwnErrands) return { status: 'open' };
      if (lastTurn.answer?.trim()) return { status: 'answered', answer: lastTurn.answer };
      return { status: 'silent', reason: reasons.saidNothing };
  }
}
