import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Checkout, Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { Cores } from '../cores';
import { Git, listWorktrees } from '../git';
import { layoutOf, Projects } from '../projects';
import { hasProcess, Sessions } from '../sessions';
import { StatusReader } from './status-reader';
import { Watched } from './watched';
import { WorktreeRecords } from './worktree-records';

interface Live {
  checkout: Checkout;
  watched: Watched;
}

/** What of a session's change may mean that it has changed files. */
const signOfWork = ({ state, turns, tool, filesTouched, setup }: Session) =>
  JSON.stringify([state, turns, tool, filesTouched, setup]);

/** One shared reader for each checkout of an open project, driven by events and never by polling. */
@singleton()
export class LiveCheckouts {
  private readonly changed = new Emitter<Checkout>();
  private readonly removed = new Emitter<string>();
  private readonly unchanged = new Emitter<Checkout>();
  readonly onChanged = this.changed.listen;
  /** A read found the same status, though a file that had changed may have changed again. */
  readonly onUnchanged = this.unchanged.listen;
  readonly onRemoved = this.removed.listen;

  private readonly live = new Map<string, Live>();
  /** By project: what finds its checkouts. */
  private readonly finders = new Map<string, Watched>();
  private readonly signs = new Map<string, string>();

  constructor(
    @inject(Projects) private readonly projects: Projects,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(StatusReader) private readonly reader: StatusReader,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Git) private readonly git: Git,
    @inject(Cores) private readonly cores: Cores,
  ) {}

  start(): void {
    this.projects.onChanged(() => this.followProjects());
    this.records.onChanged((checkout) => this.refresh(checkout));
    this.sessions.onRemoved((id) => this.signs.delete(id));
    this.sessions.onChanged((session) => {
      const sign = signOfWork(session);
      if (sign !== this.signs.get(session.id)) this.refresh(session.checkout ?? session.project);
      this.signs.set(session.id, sign);
    });
    this.followProjects();
  }

  all(): Checkout[] {
    return [...this.live.values()].map(({ checkout }) => checkout);
  }

  /** A folder that is not known as a checkout may have become one. */
  refresh(folder: string): void {
    (this.live.get(folder)?.watched ?? this.finders.get(folder))?.refresh();
  }

  refreshAll(): void {
    for (const watched of [...this.finders.values(), ...[...this.live.values()].map((each) => each.watched)])
      watched.refresh();
  }

  private followProjects(): void {
    const open = this.projects.list().flatMap((project) => (project.open ? project.path : []));
    for (const [project, finder] of this.finders) {
      if (open.includes(project)) continue;
      finder.dispose();
      this.finders.delete(project);
      this.keepOnly(project, []);
    }
    for (const project of open) {
      const finder = this.finders.get(project);
      if (finder) finder.refresh();
      else this.finders.set(project, new Watched(() => this.findCheckouts(project).catch(() => [])));
    }
  }

  private async findCheckouts(project: string): Promise<string[]> {
    const layout = layoutOf(project);
    const listed = layout ? await listWorktrees(this.git, layout.main) : [];
    if (!this.finders.has(project)) return [];
    // A worktree that is a project in its own right is shown there, and not under its repository as well.
    const own = listed.filter(
      (each) => each.path === layout?.checkout || (!layout?.linked && each.linked && !this.finders.has(each.path)),
    );
    this.keepOnly(
      project,
      own.map((each) => each.path),
    );
    for (const { path: folder, linked, branch } of own) {
      if (this.live.has(folder)) continue;
      const checkout = { path: folder, project, linked, branch, base: null, port: null, status: null, problem: null };
      this.live.set(folder, { checkout, watched: new Watched(() => this.read(folder)) });
      this.changed.emit(checkout);
    }
    return layout ? [layout.commonDir, path.join(layout.commonDir, 'worktrees')] : [];
  }

  private keepOnly(project: string, folders: string[]): void {
    for (const [folder, { checkout, watched }] of this.live) {
      if (checkout.project !== project || folders.includes(folder)) continue;
      watched.dispose();
      this.live.delete(folder);
      this.removed.emit(folder);
    }
  }

  private async read(folder: string): Promise<string[]> {
    await this.cores.whenSpare();
    const { folders, ...reading } = await this.reader.read(folder);
    const live = this.live.get(folder);
    if (!live) return [];
    const checkout = { ...live.checkout, ...reading, branch: reading.problem ? live.checkout.branch : reading.branch };
    if (isDeepStrictEqual(checkout, live.checkout)) this.unchanged.emit(checkout);
    else this.changed.emit((live.checkout = checkout));
    for (const record of this.sessions.all()) {
      const isOutdated = record.checkout === folder && hasProcess(record) && record.branch !== checkout.branch;
      if (isOutdated) this.sessions.update(record.id, () => ({ branch: checkout.branch }));
    }
    return folders;
  }
}
