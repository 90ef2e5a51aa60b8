import { SETTINGS_TOPIC, type Workspace, type WorkspaceChange } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, type Unsubscribe } from '../base';
import { LiveCheckouts, Progress } from '../checkouts';
import { Folders } from '../filing';
import { KeeperLink } from '../keeper';
import { HostLifecycle } from '../lifecycle';
import type { Handlers } from '../operations';
import { Projects } from '../projects';
import { Providers } from '../providers';
import { Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { Topics } from '../topics';

/** What the windows show: one snapshot each, then every change. */
@singleton()
export class WorkspaceFeed {
  private readonly changes = new Emitter<WorkspaceChange>();
  private windows = 0;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
    @inject(Folders) private readonly folders: Folders,
    @inject(LiveCheckouts) private readonly checkouts: LiveCheckouts,
    @inject(Progress) private readonly progress: Progress,
    @inject(Providers) private readonly providers: Providers,
    @inject(Settings) private readonly settings: Settings,
    @inject(HostLifecycle) private readonly lifecycle: HostLifecycle,
    @inject(KeeperLink) keeper: KeeperLink,
    @inject(Topics) topics: Topics,
  ) {
    const replace = (parts: Partial<Workspace>) => this.changes.emit({ type: 'replaced', parts });
    sessions.onChanged((session) => this.changes.emit({ type: 'sessionChanged', session }));
    sessions.onRemoved((id) => this.changes.emit({ type: 'sessionForgotten', id }));
    projects.onChanged(() => replace({ projects: projects.list() }));
    folders.onChanged(() => replace({ folders: folders.list() }));
    checkouts.onChanged((checkout) => this.changes.emit({ type: 'checkoutChanged', checkout }));
    checkouts.onRemoved((path) => this.changes.emit({ type: 'checkoutRemoved', path }));
    progress.onChanged(() => replace({ progress: progress.all() }));
    providers.onChanged((known) => replace({ providers: known }));
    settings.onChanged(() => replace({ preferences: settings.preferences(), presets: settings.presets() }));
    topics.onOutdated((topic) => this.changes.emit({ type: 'outdated', topic }));
    settings.onChanged(() => topics.outdate(SETTINGS_TOPIC));
    keeper.onConnected(() => replace({ host: lifecycle.status() }));
  }

  readonly handlers = {
    'sessions.focus': ({ session }) => {
      const { id, project } = this.sessions.get(session);
      this.projects.setOpen(project, true);
      return { windows: this.tellWindows({ type: 'focusRequested', id }) };
    },
  } satisfies Handlers;

  /** Returns how many windows there are to hear it. */
  tellWindows(change: WorkspaceChange): number {
    this.changes.emit(change);
    return this.windows;
  }

  join(listener: (change: WorkspaceChange) => void): { workspace: Workspace; leave: Unsubscribe } {
    const stop = this.changes.listen(listener);
    this.windows += 1;
    return {
      workspace: {
        host: this.lifecycle.status(),
        projects: this.projects.list(),
        checkouts: this.checkouts.all(),
        progress: this.progress.all(),
        sessions: this.sessions.all().map(toSession),
        folders: this.folders.list(),
        providers: this.providers.known,
        preferences: this.settings.preferences(),
        presets: this.settings.presets(),
      },
      leave: () => {
        this.windows -= 1;
        stop();
      },
    };
  }
}
