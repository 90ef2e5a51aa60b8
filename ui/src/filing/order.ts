import type { Session } from '@belay/sdk';
import { call } from '../connection';
import { blockOf, openerBeside, passingNow, sessionsOnShow, workspace } from '../workspace';

export type Side = 'before' | 'after';

/** The cards that one can trade places with, itself included: same block, same opener, and pinned alike. */
export function peersOf(session: Session): Session[] {
  const block = sessionsOnShow(workspace()).filter((each) => blockOf(each) === blockOf(session));
  const opener = openerBeside(session, block);
  return block.filter((each) => each.pinned === session.pinned && openerBeside(each, block) === opener);
}

/** The next of its peers that the filter shows. */
export function neighbourOf(session: Session, side: Side): Session | undefined {
  const peers = passingNow(peersOf(session));
  const at = peers.findIndex(({ id }) => id === session.id);
  return at < 0 ? undefined : peers[at + (side === 'after' ? 1 : -1)];
}

export const placeBeside = (session: Session, side: Side, other: Session) =>
  call('sessions.reorder', { session: session.id, side, of: other.id });
