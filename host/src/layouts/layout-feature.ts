import {
  BelayError,
  keepPanes,
  LAYOUTS_TOPIC,
  MAX_PANES,
  paneOf,
  sessionsIn,
  type Layout,
  type PaneTree,
} from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Projects } from '../projects';
import { Sessions } from '../sessions';
import { Topics } from '../topics';
import { WorkspaceFeed } from '../workspace';
import { LayoutTable, type LayoutRecord } from './layout-table';

/** Keeps the named layouts. What a window shows at the moment is that window's own affair. */
@singleton()
export class LayoutFeature {
  constructor(
    @inject(LayoutTable) private readonly table: LayoutTable,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
    @inject(Topics) private readonly topics: Topics,
    @inject(WorkspaceFeed) private readonly feed: WorkspaceFeed,
  ) {}

  readonly handlers = {
    'layouts.list': () => this.table.all().map((record) => this.toLayout(record)),

    'layouts.save': ({ name, panes, force }) => {
      const record = { name, panes: this.checked(panes), savedAt: Date.now() };
      if (!force) this.checkFree(name, 'Choose another name, or replace it with --force.');
      this.table.put(record);
      this.topics.outdate(LAYOUTS_TOPIC);
      return this.toLayout(record);
    },

    'layouts.open': ({ name, show }) => {
      const layout = this.toLayout(this.get(name));
      if (layout.sessions.length === 0)
        throw new BelayError('wrong_state', `Every session of "${name}" was forgotten. Save it anew, or remove it.`);
      for (const { project } of layout.sessions) this.projects.setOpen(project, true);
      return { layout, windows: show ? this.feed.tellWindows({ type: 'layoutRequested', layout }) : 0 };
    },

    'layouts.rename': ({ name, to }) => {
      const record = this.get(name);
      if (to !== name) this.checkFree(to, 'Choose another name, or remove that one first.');
      this.table.rename(name, to);
      this.topics.outdate(LAYOUTS_TOPIC);
      return this.toLayout({ ...record, name: to });
    },

    'layouts.remove': ({ name }) => {
      this.table.remove(this.get(name).name);
      this.topics.outdate(LAYOUTS_TOPIC);
      return {};
    },
  } satisfies Handlers;

  start(): void {
    this.sessions.onRemoved(() => this.topics.outdate(LAYOUTS_TOPIC));
  }

  private get(name: string): LayoutRecord {
    const found = this.table.all().find((each) => each.name === name);
    if (!found) throw new BelayError('not_found', `No layout is named "${name}". \`belay layout list\` shows them.`);
    return found;
  }

  private checkFree(name: string, wayOut: string): void {
    if (this.table.all().some((each) => each.name === name))
      throw new BelayError('conflict', `A layout is already named "${name}". ${wayOut}`);
  }

  /** The tree as it is stored: by ids, and with no empty pane. */
  private checked(given: PaneTree): PaneTree {
    const panes = keepPanes(this.withIds(given), (session) => session !== null);
    if (!panes) throw new BelayError('invalid_input', 'A layout needs a session. Put one in a pane first.');
    const ids = sessionsIn(panes);
    if (ids.length > MAX_PANES)
      throw new BelayError('too_large', `A layout holds at most ${MAX_PANES} sessions. Leave some out.`);
    const twice = ids.find((id, at) => ids.indexOf(id) !== at);
    if (twice)
      throw new BelayError('invalid_input', `"${this.sessions.get(twice).name}" is in two panes. Name it only once.`);
    return panes;
  }

  private withIds(tree: PaneTree): PaneTree {
    if (tree.kind !== 'pane') return { ...tree, parts: tree.parts.map((part) => this.withIds(part)) };
    return { ...tree, session: tree.session && this.sessions.get(tree.session).id };
  }

  private toLayout(record: LayoutRecord): Layout {
    const sessions = sessionsIn(record.panes)
      .flatMap((id) => this.sessions.find(id) ?? [])
      .map(({ id, name, project }) => ({ id, name, project }));
    const panes = keepPanes(record.panes, (session) => sessions.some(({ id }) => id === session)) ?? paneOf(null);
    return { ...record, panes, sessions };
  }
}
