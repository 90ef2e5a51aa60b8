import { setTimeout as delay } from 'node:timers/promises';
import { isRunning, type Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { pollFor } from '../base';
import { ECHO_TIMEOUT_MS } from '../control';
import { applyFindings, hasProcess, isInMidTurn, Sessions, toSession, type QueuedPrompt, type Sent } from '../sessions';
import { Deliveries } from './deliveries';
import { Typist } from './typist';

/** The waits for a turn to start. After each but the last, Enter is repeated if the text still stands in the box. */
const CONFIRMATION_WAITS_MS = [1500, 2500, 4000, 12_000];
/** How long a CLI may sit idle on a prompt in its own queue. One looks there only every ten seconds. */
const PICKUP_MS = 45_000;
const LOOK_MS = 100;
/** Time for the work that a command starts to show, before the next prompt takes the session for idle. */
const AFTER_COMMAND_MS = 1000;

/** Finds out what became of a prompt that was sent. It counts only once it has started a turn. */
@singleton()
export class Confirmations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Typist) private readonly typist: Typist,
  ) {}

  async settle(id: string, prompt: QueuedPrompt, sent: Sent): Promise<void> {
    if (sent.handedOver) return this.settleHandedOver(id, prompt, sent);
    if (await this.typist.neverTyped(this.sessions.get(id), sent))
      return void this.deliveries.amend(id, prompt, { status: 'queued', sent: undefined });
    // A command that comes this way was cut off before its Enter, or by the host's end, and leaves no trace.
    const hasArrived = !prompt.isCommand && (await this.startsTurn(id, sent));
    this.deliveries.settle(id, prompt, hasArrived ? 'delivered' : 'failed');
  }

  /** A command need not start a turn, so it has run once it has left the prompt box. */
  async settleCommand(id: string, prompt: QueuedPrompt): Promise<void> {
    const enteredAt = Date.now();
    const hasLeft = async () =>
      !hasProcess(this.sessions.get(id)) || !(await this.typist.showsDraft(this.sessions.get(id)));
    const leaves = () => pollFor(hasLeft, { timeoutMs: ECHO_TIMEOUT_MS });
    // A list of completions may have taken the first Enter.
    if (!(await leaves())) await this.typist.pressEnterAgain(this.sessions.get(id), enteredAt);
    this.deliveries.settle(id, prompt, (await leaves()) ? 'delivered' : 'failed');
    await delay(AFTER_COMMAND_MS);
  }

  /** A person's turns may come first, so only the CLI's word on this very text confirms it. */
  private async settleHandedOver(id: string, prompt: QueuedPrompt, { terminal }: Sent): Promise<void> {
    for (let idleSince = Date.now(); ; await delay(LOOK_MS)) {
      const record = this.sessions.get(id);
      const now = record.queue.find((each) => each.id === prompt.id) ?? prompt;
      if (now.sent?.handedOver?.hasStarted) return this.deliveries.settle(id, now, 'delivered');
      if (isInMidTurn(record)) idleSince = Date.now();
      if (!hasProcess(record) || record.run.terminal !== terminal || Date.now() - idleSince > PICKUP_MS)
        return this.deliveries.settle(id, now, 'failed');
    }
  }

  private async startsTurn(id: string, sent: Sent): Promise<boolean> {
    const isSameRun = () => this.sessions.get(id).run.terminal === sent.terminal;
    const started = ({ turns, state, guess }: Session) => {
      const isWorking =
        (state === 'busy' && !guess) || (state === 'waiting' && this.sessions.get(id).tracker.turn !== null);
      return turns > sent.turns || (isWorking && isSameRun());
    };
    let session = toSession(this.sessions.get(id));
    for (const [round, waitMs] of CONFIRMATION_WAITS_MS.entries()) {
      if (started(session) || !isRunning(session) || !isSameRun()) break;
      // After a native route, whatever stands in the box is the person's own.
      if (round > 0 && !sent.attempt) await this.typist.pressEnterAgain(this.sessions.get(id), sent.at);
      session = await this.sessions.until(id, (each) => started(each) || !isRunning(each), AbortSignal.timeout(waitMs));
      if (!started(session) && isRunning(session) && isSameRun()) session = await this.countMissedTurn(id, sent);
    }
    return started(session);
  }

  /** A screen is read ten times a second, so a quick answer may never show as work. */
  private async countMissedTurn(id: string, { echo, turns }: Sent): Promise<Session> {
    const wasTaken = echo && (await this.typist.sawTaken(this.sessions.get(id), echo));
    const record = this.sessions.get(id);
    if (!wasTaken || record.tracker.turns > turns) return toSession(record);
    const at = Date.now();
    const counted = applyFindings(record, [
      { source: 'note', at, text: 'a prompt was taken, and its turn was too short to be seen' },
      { source: 'silence', at, missedTurn: true },
    ]);
    return toSession(this.sessions.put(counted));
  }
}
