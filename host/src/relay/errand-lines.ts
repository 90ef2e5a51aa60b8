import { inject, singleton } from 'tsyringe';
import { errandLine } from '../agent-text';
import { Sessions } from '../sessions';
import { Settings } from '../settings';
import { nameOfFile } from './edit-guard';
import { isInInbox, isOpen } from './errand-record';
import { ErrandTable } from './errand-table';
import { Errands } from './errands';

/** Keeps each session's errand line true. */
@singleton()
export class ErrandLines {
  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Errands) private readonly errands: Errands,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  review(id: string): void {
    const session = this.sessions.find(id);
    if (!session) return;
    const sent = this.table.from(id).filter((errand) => !errand.private);
    const out = sent.filter(isOpen);
    const owed = this.table.to(id).filter((errand) => errand.status === 'delivered' && !errand.private);
    const standing = {
      owedTo: owed.map((errand) => this.errands.namesOf(errand).fromName),
      tasksOut: out.length,
      stalled: out.filter((errand) => this.errands.stallOf(errand) !== undefined).length,
      toCollect: sent.filter(isInInbox).length,
      shared: (session.facets?.sharedFiles ?? []).map((shared) => ({
        file: nameOfFile(shared.path, session),
        otherName: this.sessions.find(shared.session)?.name ?? shared.session,
      })),
    };
    const line = errandLine(standing, this.settings.get('agents.language'));
    if (line !== (session.facets?.errandLine ?? null)) this.sessions.setFacets(id, { errandLine: line });
  }
}
