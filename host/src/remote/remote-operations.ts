import { randomUUID } from 'node:crypto';
import { BelayError, type CarriedLink, type LinkRequest } from '@belay/sdk';
import { singleton } from 'tsyringe';
import { Emitter, withDeadline } from '../base';
import type { Handlers } from '../operations';

/** Room for `belay ssh` to come back after a restart of the host. */
const ANSWER_TIMEOUT_MS = 10_000;

interface Pending {
  tunnel: string;
  request: LinkRequest;
  isTaken: boolean;
  settle: (answer: CarriedLink | { problem: string }) => void;
}

const unanswered = () =>
  new BelayError('timeout', '`belay ssh` did not answer. Run it again on this computer, and click the link once more.');

/**
 * The far end of `belay ssh`. A window can reach nothing but its host, so the host passes a clicked link on to the
 * command that holds the tunnel.
 */
@singleton()
export class RemoteOperations {
  private readonly pending = new Map<string, Pending>();
  private readonly asked = new Emitter<Pending>();

  readonly handlers = {
    'remote.carryLink': async ({ tunnel, ...wish }) => {
      const id = randomUUID();
      const answered = new Promise<CarriedLink | { problem: string }>((settle) => {
        const pending = { tunnel, request: { id, ...wish }, isTaken: false, settle };
        this.pending.set(id, pending);
        this.asked.emit(pending);
      });
      const answer = await withDeadline(answered, ANSWER_TIMEOUT_MS, unanswered).finally(() => this.pending.delete(id));
      if ('problem' in answer) throw new BelayError('port_taken', answer.problem);
      return answer;
    },

    'remote.nextLink': ({ tunnel }, { signal }) => this.next(tunnel, signal),

    'remote.answerLink': ({ id, answer }) => {
      this.pending.get(id)?.settle(answer);
      return {};
    },
  } satisfies Handlers;

  /** Every caller that waits is given the request, since one of them may be the remains of a dropped connection. */
  private next(tunnel: string, gone: AbortSignal): Promise<LinkRequest> {
    return new Promise((resolve, reject) => {
      const take = (pending: Pending | undefined) => {
        if (!pending) return;
        pending.isTaken = true;
        stop();
        resolve(pending.request);
      };
      const stop = this.asked.listen((pending) => pending.tunnel === tunnel && take(pending));
      gone.addEventListener('abort', () => {
        stop();
        reject(new BelayError('timeout', 'The caller has gone.'));
      });
      take([...this.pending.values()].find((each) => each.tunnel === tunnel && !each.isTaken));
    });
  }
}
