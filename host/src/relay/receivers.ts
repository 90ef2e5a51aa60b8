import { setTimeout as delay } from 'node:timers/promises';
import { inject, singleton } from 'tsyringe';
import { CONTINUATIONS, errandMark, errandTexts, reasonTexts } from '../agent-text';
import { Deliveries, type Settlement } from '../delivery';
import { Transcripts } from '../history';
import { LOG, type Log } from '../log';
import { hasProcess, isDozing, Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { awaitedBy, isOpen, mayGoOn, sentFor, type ErrandRecord, type Work } from './errand-record';
import { ErrandRules } from './errand-rules';
import { ErrandTable } from './errand-table';
import { Errands, type Ending } from './errands';
import { verdictOn, type Verdict } from './verdict';

/** A CLI can show its prompt before its hook has told of the turn, or its transcript holds the final message. */
const LATE_WORD_MS = 1500;

/** Follows each errand through its receiver's queue and turns, going by what is stored rather than what was heard. */
@singleton()
export class Receivers {
  /** The tickets whose final message is being looked for. */
  private readonly searching = new Set<string>();

  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Errands) private readonly errands: Errands,
    @inject(ErrandRules) private readonly rules: ErrandRules,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(LOG) private readonly log: Log,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** Runs in the transaction that takes the prompt out of the queue. */
  settle({ session, id, text, outcome, turnsBefore = 0 }: Settlement): void {
    if (outcome === 'delivered' && CONTINUATIONS.includes(text)) return this.continueIn(turnsBefore + 1, session);
    const errand = this.table.to(session).find(({ delivery }) => delivery === id);
    if (!errand) return;
    if (outcome === 'delivered') {
      const { terminal } = this.sessions.get(session).run;
      const work = { terminal, firstTurn: turnsBefore + 1, lastTurn: turnsBefore + 1 };
      // A quick reply can come before the delivery is confirmed.
      this.table.update(errand, { work, status: isOpen(errand) ? 'delivered' : errand.status });
    } else if (isOpen(errand)) {
      const reason = outcome === 'failed' ? this.reasons.unconfirmed : this.reasons.unqueued;
      this.table.update(errand, { status: outcome, reason, endedAt: Date.now() });
    }
  }

  /** A held answer is now to be the final message of this turn, in which the receiver takes up these results. */
  extendTo(turn: number, session: string, results: readonly ErrandRecord[]): void {
    const given = this.table.to(session);
    if (given.some(({ work }) => work?.firstTurn === turn)) return;
    for (const errand of given) {
      const takesUp = this.errands.heldBy(errand).some(({ ticket }) => results.some((each) => each.ticket === ticket));
      if (errand.work && takesUp) this.table.update(errand, { work: { ...errand.work, lastTurn: turn } });
    }
  }

  review(id: string): void {
    const receiver = this.sessions.find(id);
    const queued = new Set(receiver?.queue.map((prompt) => prompt.id));
    for (const errand of this.table.to(id)) {
      if (!isOpen(errand)) {
        // Left in the queue, a failed prompt could be sent again with a ticket that takes no answer.
        if (queued.has(errand.delivery)) this.deliveries.withdraw(id, errand.delivery);
      } else if (!receiver) this.closeOn(errand, errand.toName);
      else if (errand.work) this.judge(errand, errand.work, receiver);
      else if (!this.mayArrive(errand, receiver)) this.closeOn(errand, receiver.name);
    }
  }

  private get reasons() {
    return reasonTexts[this.settings.get('agents.language')];
  }

  /** A continuation takes up the turn just before it, and no earlier one. */
  private continueIn(turn: number, session: string): void {
    const { terminal } = this.sessions.get(session).run;
    for (const errand of this.table.to(session)) {
      if (errand.work?.lastTurn !== turn - 1 || !mayGoOn(errand)) continue;
      this.errands.reopen(errand, { terminal, firstTurn: errand.work.firstTurn, lastTurn: turn, continuedIn: turn });
    }
  }

  private mayArrive({ delivery }: ErrandRecord, receiver: SessionRecord): boolean {
    const isUnderWay = receiver.queue.some(({ id, status }) => id === delivery && status === 'sent');
    return isUnderWay || hasProcess(receiver) || isDozing(receiver);
  }

  private closeOn(errand: ErrandRecord, name: string): void {
    if (errand.work) this.errands.end(errand, { status: 'unanswered', reason: this.reasons.closedAfter(name) });
    else this.errands.end(errand, { status: 'failed', reason: this.reasons.closedBefore(name) });
  }

  private verdictOn(errand: ErrandRecord, work: Work, { tracker }: SessionRecord): Verdict {
    return verdictOn(work, tracker, awaitedBy(errand, this.table.all()).length > 0, this.reasons);
  }

  private judge(errand: ErrandRecord, work: Work, receiver: SessionRecord): void {
    const verdict = this.verdictOn(errand, work, receiver);
    const isGone = !hasProcess(receiver) || receiver.run.terminal !== work.terminal;
    // The tracker closes the turn of a process that ends, with an outcome that no CLI has reported.
    const wasCutOff = receiver.tracker.lastTurn?.inferred && verdict.status === 'unanswered';
    if (verdict.status === 'silent') return void this.search(errand, work, verdict.reason);
    if (verdict.status !== 'open' && verdict.status !== 'interrupted' && !(isGone && wasCutOff))
      return this.conclude(errand, verdict);
    if (isGone) return this.closeOn(errand, receiver.name);
    const interrupted = verdict.status === 'interrupted';
    if (interrupted !== Boolean(work.interrupted)) this.table.update(errand, { work: { ...work, interrupted } });
  }

  private async search(silent: ErrandRecord, work: Work, reason: string): Promise<void> {
    const { ticket, to } = silent;
    if (this.searching.has(ticket)) return;
    this.searching.add(ticket);
    try {
      await delay(LATE_WORD_MS);
      const answer = await this.answerInTranscript(silent, work);
      const [errand, receiver] = [this.table.find(ticket), this.sessions.find(to)];
      if (!errand?.work || !receiver || !isOpen(errand)) return;
      // Otherwise the CLI's own word has come meanwhile.
      if (this.verdictOn(errand, errand.work, receiver).status !== 'silent') return this.review(to);
      this.conclude(errand, answer?.trim() ? { status: 'answered', answer } : { status: 'unanswered', reason });
    } catch (err) {
      this.log.error({ err, ticket }, 'an errand could not be ended');
    } finally {
      this.searching.delete(ticket);
    }
  }

  /** A turn is found by its prompt. The latest one may be an earlier errand's, in a transcript that lags. */
  private async answerInTranscript(errand: ErrandRecord, work: Work): Promise<string | null> {
    for (const promptHolding of this.marksOfLastTurn(errand, work)) {
      const receiver = this.sessions.find(errand.to);
      const answer = receiver && promptHolding && (await this.transcripts.lastAnswer(receiver, { promptHolding }));
      if (answer) return answer;
    }
    return null;
  }

  private marksOfLastTurn(errand: ErrandRecord, { firstTurn, lastTurn, continuedIn }: Work): (string | undefined)[] {
    // A prompt that is too long for its box names a file instead, and that is named after the delivery.
    if (lastTurn === firstTurn) return [errandMark(errand.ticket), errand.delivery];
    if (lastTurn === continuedIn) return CONTINUATIONS;
    return [sentFor(errand, this.table.all()).findLast(({ announced }) => announced)?.ticket];
  }

  private conclude(errand: ErrandRecord, ending: Ending): void {
    this.errands.end(errand, ending.status === 'answered' ? { ...ending, answer: this.cut(ending.answer) } : ending);
  }

  /** A reply that is too long is refused and can be written again. A final message cannot. */
  private cut(answer: string): string {
    const { maxBytes } = this.rules;
    if (Buffer.byteLength(answer) <= maxBytes) return answer;
    const { answerCut } = errandTexts[this.settings.get('agents.language')];
    const start = Buffer.from(answer).subarray(0, maxBytes - Buffer.byteLength(answerCut));
    return new TextDecoder().decode(start, { stream: true }) + answerCut;
  }
}
