import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { hasProcess, isDozing, WorkerRules, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { ErrandTable } from './errand-table';

const VOLLEY_WINDOW_MS = 3600_000;

/** Which errands are refused before they are opened. */
@singleton()
export class ErrandRules {
  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(WorkerRules) private readonly workerRules: WorkerRules,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  get maxBytes(): number {
    return this.settings.get('relay.maxKilobytes') * 1024;
  }

  checkSize(text: string): void {
    if (Buffer.byteLength(text) <= this.maxBytes) return;
    throw new BelayError(
      'too_large',
      `A task or an answer may hold ${this.maxBytes / 1024} KB (relay.maxKilobytes). Put it in a file and name that.`,
    );
  }

  /** Without a sender, the errand is the owner's. */
  checkRoute(sender: SessionRecord | undefined, receiver: SessionRecord): void {
    const { id, name, run, tracker } = receiver;
    if (sender?.id === id)
      throw new BelayError('invalid_input', 'A session cannot send an errand to itself. Do the work, or ask another.');
    if (!hasProcess(receiver) && !isDozing(receiver)) {
      const state = tracker.process === 'parked' ? 'is parked' : 'has exited';
      throw new BelayError('wrong_state', `"${name}" ${state}. Open another, or have \`belay resume ${id}\` start it.`);
    }
    if (run.provider !== receiver.provider)
      throw new BelayError('wrong_state', `"${name}" runs a shell just now. Send the errand to an agent.`);
    if (!sender) return;
    this.workerRules.checkTasking(sender, receiver);
    this.checkVolleys(sender, receiver);
  }

  /** Any number may go one way. It is the answering of an errand with an errand that can go on for ever. */
  private checkVolleys(sender: SessionRecord, receiver: SessionRecord): void {
    const pair: (string | null)[] = [sender.id, receiver.id];
    const since = Date.now() - VOLLEY_WINDOW_MS;
    const senders = this.table
      .all()
      .filter(({ from, to, createdAt }) => createdAt > since && pair.includes(from) && pair.includes(to))
      .map(({ from }) => from)
      .concat(sender.id);
    const volleys = senders.filter((each, index) => index > 0 && each !== senders[index - 1]).length;
    const max = this.settings.get('relay.maxVolleys', { project: sender.project });
    if (volleys <= max) return;
    throw new BelayError(
      'forbidden',
      `Errands have gone back and forth between "${sender.name}" and "${receiver.name}" ${max} times within an hour ` +
        '(relay.maxVolleys). Answer with a reply, or ask your user.',
    );
  }
}
