import { rankOf, type Session } from '@belay/sdk';
import { blockOf } from './checkouts';

/** Its opener, if that is among the sessions and listed in the same block. */
export function openerBeside(session: Session, sessions: readonly Session[]): Session | undefined {
  if (!session.openedBy) return undefined;
  return sessions.find((each) => each.id === session.openedBy && blockOf(each) === blockOf(session));
}

/** Pinned ones first, then by rank, with each worker moved to follow its opener. */
export function inCardOrder(sessions: readonly Session[]): Session[] {
  const ranked = sessions.toSorted((a, b) => Number(b.pinned) - Number(a.pinned) || rankOf(a) - rankOf(b));
  const workers = ranked.filter((each) => openerBeside(each, sessions));
  const withWorkers = (session: Session): Session[] => [
    session,
    ...workers.filter(({ openedBy }) => openedBy === session.id).flatMap(withWorkers),
  ];
  return ranked.filter((each) => !workers.includes(each)).flatMap(withWorkers);
}

/** How far a card is indented. */
export function depthAmong(session: Session, sessions: readonly Session[]): number {
  const opener = openerBeside(session, sessions);
  return opener ? 1 + depthAmong(opener, sessions) : 0;
}
