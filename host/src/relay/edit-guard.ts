import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inject, singleton } from 'tsyringe';
import { sharedFilesNote } from '../agent-text';
import { Notes } from '../control';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { overlapsOf, type Overlap } from './overlaps';

const placeOf = ({ checkout, project }: SessionRecord) => checkout ?? project;

/** A file as the session's agent would name it. */
export const nameOfFile = (file: string, session: SessionRecord) => path.relative(placeOf(session), file);

/** Tells two running sessions in one checkout, and their agents, when they have touched the same file. */
@singleton()
export class EditGuard {
  /** By session: when its next overlap runs out. */
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Notes) private readonly notes: Notes,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** A session's neighbours, on which its touches and its name bear. */
  around(id: string): SessionRecord[] {
    const session = this.sessions.find(id);
    if (!session?.touchedAt) return [];
    return this.sessions
      .all()
      .filter((each) => each.id !== id && each.touchedAt && hasProcess(each) && placeOf(each) === placeOf(session));
  }

  review(id: string): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
    const session = this.sessions.find(id);
    if (!session) return;
    const overlaps = hasProcess(session) ? overlapsOf(session, this.around(id), Date.now()) : [];
    const runsOutAt = Math.min(...overlaps.map(({ until }) => until));
    if (runsOutAt < Infinity)
      this.timers.set(
        id,
        setTimeout(() => this.review(id), runsOutAt - Date.now()),
      );

    const before = session.facets?.sharedFiles ?? [];
    const sharedFiles = overlaps.map((overlap) => ({ path: overlap.path, session: overlap.session }));
    if (isDeepStrictEqual(sharedFiles, before)) return;
    this.sessions.setFacets(id, { sharedFiles });
    const isNew = (overlap: Overlap) =>
      !before.some((old) => old.path === overlap.path && old.session === overlap.session);
    this.tell(session, overlaps.filter(isNew));
  }

  private tell(session: SessionRecord, overlaps: readonly Overlap[]): void {
    for (const other of new Set(overlaps.map((overlap) => overlap.session))) {
      const files = overlaps.flatMap((each) => (each.session === other ? nameOfFile(each.path, session) : []));
      void this.notes.give(
        session.id,
        sharedFilesNote(files, this.sessions.get(other).name, this.settings.get('agents.language')),
      );
    }
  }
}
