import { rankOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { refusalToSession } from '../base';
import type { Caller, Handlers } from '../operations';
import { Sessions, toSession, type SessionRecord } from '../sessions';
import { Folders } from './folders';
import { ranksAfterMove } from './ranks';

function checkMayFile(caller: Caller, { id, openedBy, name }: SessionRecord): void {
  if (caller.kind !== 'session' || [id, openedBy].includes(caller.sessionId)) return;
  throw refusalToSession(`file "${name}", which it did not open`);
}

/** How the sidebar arranges cards. */
@singleton()
export class FilingOperations {
  constructor(
    @inject(Folders) private readonly folders: Folders,
    @inject(Sessions) private readonly sessions: Sessions,
  ) {}

  readonly handlers = {
    'folders.list': () => this.folders.list().map((each) => ({ ...each, sessions: this.folders.sessionsIn(each) })),

    'folders.add': ({ name, color }) => this.folders.add(name, color),

    'folders.edit': ({ folder, name, color }) => {
      const before = this.folders.get(folder);
      return this.folders.save({ id: before.id, name: name ?? before.name, color: color ?? before.color });
    },

    'folders.remove': ({ folder }) => {
      this.folders.remove(this.folders.get(folder));
      return {};
    },

    'sessions.file': ({ sessions, folder: reference, color }, { caller }) => {
      const records = sessions.map((each) => this.sessions.get(each));
      for (const record of records) checkMayFile(caller, record);
      const folder = reference === null ? null : (this.folders.find(reference) ?? this.folders.add(reference, color));
      for (const { id } of records) this.sessions.setFacets(id, { filedIn: folder?.id ?? null });
      return { folder, sessions: records.map(({ id }) => toSession(this.sessions.get(id))) };
    },

    'sessions.reorder': ({ session, side, of }) => {
      const { id } = this.sessions.get(session);
      const all = this.sessions.all().map((record) => ({ id: record.id, rank: rankOf(toSession(record)) }));
      for (const change of ranksAfterMove(all, id, side, this.sessions.get(of).id))
        this.sessions.setFacets(change.id, { rank: change.rank });
      return toSession(this.sessions.get(id));
    },
  } satisfies Handlers;
}
