import type { Session } from '@belay/sdk';
import { placeOf } from './checkouts';

/** Its opener, if that is among the sessions and listed in the same place. */
function openerBeside(session: Session, sessions: readonly Session[]): Session | undefined {
  return sessions.find((each) => each.id === session.openedBy && placeOf(each) === placeOf(session));
}

/** The same sessions, with each worker moved up to follow its opener. */
export function inFamilyOrder(sessions: readonly Session[]): Session[] {
  const workers = sessions.filter((each) => each.openedBy && openerBeside(each, sessions));
  const withWorkers = (session: Session): Session[] => [
    session,
    ...workers.filter(({ openedBy }) => openedBy === session.id).flatMap(withWorkers),
  ];
  return sessions.filter((each) => !workers.includes(each)).flatMap(withWorkers);
}

/** How far a card is indented. */
export function depthAmong(session: Session, sessions: readonly Session[]): number {
  const opener = openerBeside(session, sessions);
  return opener ? 1 + depthAmong(opener, sessions) : 0;
}
