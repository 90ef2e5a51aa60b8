import type { Session } from '@belay/sdk';
import { t } from '../strings';

/** Each has a shape of its own, so that no state is told by colour alone. */
export type Look =
  | 'starting'
  | 'ready'
  | 'quiet'
  | 'busy'
  | 'waiting'
  | 'done'
  | 'interrupted'
  | 'failed'
  | 'limited'
  | 'exited'
  | 'crashed'
  | 'parked';

export interface Status {
  look: Look;
  word: string;
}

function readyStatus({ lastTurn, unread, guess, asShell }: Session): Status {
  const outcome = asShell ? undefined : lastTurn?.outcome;
  // A turn that went well is news only until it has been seen.
  const look = outcome && (unread || outcome !== 'done') ? outcome : guess ? 'quiet' : 'ready';
  return { look, word: t(`state.${look}`) };
}

function plainStatus(session: Session): Status {
  const { state, exitCode } = session;
  switch (state) {
    case 'ready':
      return readyStatus(session);
    case 'busy':
      return { look: state, word: t(session.compacting ? 'state.compacting' : 'state.busy') };
    case 'exited':
      return exitCode
        ? { look: 'crashed', word: t('state.exitedWith', { code: exitCode }) }
        : { look: state, word: t('state.exited') };
    case 'parked':
      return { look: state, word: t(session.parkedBy === 'user' ? 'state.closed' : 'state.parked') };
    case 'starting':
    case 'waiting':
      return { look: state, word: t(`state.${state}`) };
  }
}

/** How a session's state is shown. */
export function statusOf(session: Session): Status {
  const status = plainStatus(session);
  return session.guess ? { ...status, word: t('state.guess', { state: status.word }) } : status;
}

/** Whether closing the session now would cut work short. A question at start-up comes before any work. */
export function isMidTurn({ state, waiting }: Session): boolean {
  return state === 'busy' || waiting?.kind === 'permission' || waiting?.kind === 'question';
}
