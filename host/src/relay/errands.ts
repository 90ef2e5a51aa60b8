import { BelayError, type Errand, type ErrandStatus } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { errandPrompt, reasonTexts } from '../agent-text';
import { shortId } from '../base';
import { Deliveries } from '../delivery';
import { Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { awaitedBy, isOpen, mayGoOn, type ErrandRecord, type Work } from './errand-record';
import { ErrandRules } from './errand-rules';
import { ErrandTable } from './errand-table';

/** Who acts: a session's id, or null for the owner. */
export type Party = string | null;

export interface Order {
  /** The receiver's name or id. */
  session: string;
  text: string;
  private?: boolean;
  /** A second order from the same sender with this key gets the first one's errand. */
  key?: string;
}

export type Ending =
  | { status: 'answered'; answer: string; replyKey?: string }
  | {
      status: Extract<ErrandStatus, 'unanswered' | 'failed' | 'cancelled'>;
      reason: string;
      collected?: boolean;
      limited?: boolean;
    };

/** An errand that goes on after a usage limit ends twice, and the second end is news again. */
const UNTOLD = { reason: null, limited: false, collected: false, announced: false };

/** Opens, ends and describes errands. */
@singleton()
export class Errands {
  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(ErrandRules) private readonly rules: ErrandRules,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  sentWith(from: Party, key: string | undefined): ErrandRecord | undefined {
    return key === undefined ? undefined : this.table.from(from).find((each) => each.key === key);
  }

  send(from: Party, { session, text, private: isPrivate = false, key }: Order): ErrandRecord {
    const earlier = this.sentWith(from, key);
    if (earlier) return earlier;
    const sender = from === null ? undefined : this.sessions.get(from);
    const receiver = this.sessions.get(session);
    this.rules.checkSize(text);
    this.rules.checkRoute(sender, receiver);

    const ticket = this.unusedTicket();
    const fromName = sender?.name ?? null;
    const promptFor = (task: string) =>
      errandPrompt({ ticket, fromName, text: task }, this.settings.get('agents.language'));
    return this.table.add(text, () => ({
      ...{ ticket, key, from, fromName, to: receiver.id, toName: receiver.name, private: isPrivate },
      ...{ status: 'queued', reason: null, collected: false, createdAt: Date.now(), endedAt: null },
      sentInTurn: (sender?.tracker.turns ?? 0) + 1,
      delivery: this.deliveries.add(receiver.id, promptFor(text), { preview: isPrivate ? promptFor('…') : undefined })
        .id,
    }));
  }

  /** It sends or receives an open errand, or has a result to collect. */
  involves(session: string): boolean {
    return this.table
      .all()
      .some((each) => (each.from === session && !each.collected) || (each.to === session && isOpen(each)));
  }

  /** To a session, an errand between two others does not exist. */
  get(party: Party, ticket: string): ErrandRecord {
    const errand = this.table.find(ticket);
    if (errand && (party === null || party === errand.from || party === errand.to)) return errand;
    throw new BelayError('not_found', `You have no errand with the ticket "${ticket}". \`belay errands\` lists yours.`);
  }

  reply(party: Party, { ticket, text, key }: { ticket: string; text: string; key?: string }): ErrandRecord {
    const errand = this.get(party, ticket);
    if (party !== null && party !== errand.to)
      throw new BelayError('forbidden', `Errand ${ticket} is for "${errand.toName}" to answer. You can cancel it.`);
    if (key !== undefined && key === errand.replyKey) return errand;
    this.checkOpen(errand, 'If there is more to say, send it as an errand of your own.');
    this.rules.checkSize(text);
    return this.end(errand, { status: 'answered', answer: text, replyKey: key });
  }

  cancel(party: Party, ticket: string): ErrandRecord {
    const errand = this.get(party, ticket);
    if (party !== null && party !== errand.from)
      throw new BelayError('forbidden', `Only its sender can cancel errand ${ticket}. Reply that you will not do it.`);
    if (errand.status === 'cancelled') return errand;
    this.checkOpen(errand, `\`belay wait ${ticket}\` reads its result.`);
    const reason = this.reasons.cancelledBy(party === null ? null : this.sessions.get(party).name);
    return this.end(errand, { status: 'cancelled', reason, collected: party === errand.from });
  }

  end(errand: ErrandRecord, ending: Ending): ErrandRecord {
    const ended = this.table.update(errand, { ...UNTOLD, ...ending, endedAt: Date.now() });
    this.deliveries.withdraw(errand.to, errand.delivery);
    return ended;
  }

  reopen(errand: ErrandRecord, work: Work): void {
    this.table.update(errand, { ...UNTOLD, status: 'delivered', endedAt: null, work });
  }

  /** The dialog that holds an open errand up, if one does. */
  stallOf(errand: ErrandRecord): string | undefined {
    const receiver = isOpen(errand) ? this.sessions.find(errand.to) : undefined;
    return receiver?.tracker.conclusion.dialog ? toSession(receiver).waiting?.message : undefined;
  }

  /** Its turn is over, and its answer waits for these errands of the receiver's own. */
  heldBy(errand: ErrandRecord): ErrandRecord[] {
    const { work } = errand;
    const turns = this.sessions.find(errand.to)?.tracker.turns ?? 0;
    const isHeld = isOpen(errand) && work && !work.interrupted && turns >= work.lastTurn;
    return isHeld ? awaitedBy(errand, this.table.all()) : [];
  }

  namesOf({ from, fromName, to, toName }: ErrandRecord): Pick<Errand, 'fromName' | 'toName'> {
    return {
      fromName: this.sessions.find(from ?? '')?.name ?? fromName,
      toName: this.sessions.find(to)?.name ?? toName,
    };
  }

  describe(errand: ErrandRecord, maxLength?: number): Errand {
    const { ticket, from, to, status, collected, createdAt, endedAt } = errand;
    const names = this.namesOf(errand);
    return {
      ...{ ticket, from, to, status, collected, createdAt, endedAt, private: errand.private },
      ...names,
      ...this.table.textsOf(ticket, maxLength),
      reason: isOpen(errand) ? this.holdUp(errand, names.toName) : errand.reason,
    };
  }

  private get reasons() {
    return reasonTexts[this.settings.get('agents.language')];
  }

  private holdUp(errand: ErrandRecord, toName: string): string | null {
    const stall = this.stallOf(errand);
    if (stall !== undefined) return this.reasons.waitsOnPerson(toName, stall);
    if (errand.work?.interrupted) return this.reasons.interrupted;
    return this.heldBy(errand).length > 0 ? this.reasons.waitsOnErrands(toName) : null;
  }

  private checkOpen(errand: ErrandRecord, wayOut: string): void {
    if (isOpen(errand) || mayGoOn(errand)) return;
    const how =
      errand.reason === null ? 'has been answered already.' : `has ended as ${errand.status}. ${errand.reason}`;
    throw new BelayError('wrong_state', `Errand ${errand.ticket} ${how} ${wayOut}`);
  }

  /** The letter keeps a model from passing it as a number. */
  private unusedTicket(): string {
    const ticket = `t${shortId().slice(1)}`;
    return this.table.find(ticket) ? this.unusedTicket() : ticket;
  }
}
