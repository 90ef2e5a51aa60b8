import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { shellWord } from '../base';
import { Settings } from '../settings';
import { hasProcess, type Card, type SessionRecord } from './session-record';
import { checkMayAddress } from './session-rights';
import { Sessions } from './sessions';

/** Which agents a session may put to work, and how many. */
@singleton()
export class WorkerRules {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** The last word on a new card, once its plugin has said whether this launch will act without asking. */
  checkOpening(card: Card, actsUnasked: boolean): void {
    if (!card.openedBy) return;
    this.checkRoom(card.openedBy);
    if (actsUnasked) this.checkMayDirect(this.sessions.get(card.openedBy), card);
  }

  checkRoom(openerId: string): void {
    const opener = this.sessions.get(openerId);
    const maxDepth = this.settings.get('relay.maxDepth', { project: opener.project });
    if (this.depthOf(opener) >= maxDepth) {
      throw new BelayError(
        'forbidden',
        `Agents may open agents ${maxDepth} deep (relay.maxDepth), so "${opener.name}" cannot open one. ` +
          'Do the work here, or send it to a session that is running.',
      );
    }
    const maxWorkers = this.settings.get('relay.maxWorkers', { project: opener.project });
    const workers = this.sessions.all().filter((each) => each.openedBy === openerId && hasProcess(each));
    if (workers.length < maxWorkers) return;
    throw new BelayError(
      'forbidden',
      `"${opener.name}" may have ${maxWorkers} workers running (relay.maxWorkers). Close one, or send it the task.`,
    );
  }

  checkTasking(sender: SessionRecord, receiver: SessionRecord): void {
    checkMayAddress(sender, receiver);
    if (receiver.run.skipsPermissions) this.checkMayDirect(sender, receiver);
  }

  /** Otherwise an agent could have another do whatever it would itself have to ask for. */
  private checkMayDirect(asker: SessionRecord, worker: Card): void {
    if (asker.run.skipsPermissions) return;
    const project = [asker.project, worker.project].find(
      (each) => !this.settings.get('relay.allowUnasked', { project: each }),
    );
    if (project === undefined) return;
    throw new BelayError(
      'forbidden',
      `"${worker.name}" acts without asking and "${asker.name}" does not, so the owner has to allow this first: ` +
        `\`belay config set relay.allowUnasked true --project ${shellWord(project)}\`.`,
    );
  }

  /** An opener whose card is gone still counts as one level. */
  private depthOf(record: SessionRecord | undefined): number {
    return record?.openedBy ? 1 + this.depthOf(this.sessions.find(record.openedBy)) : 0;
  }
}
