import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { readTextIfPresent, writePrivateFile } from '../base';
import { Home } from '../home';
import { DesktopNotifier } from '../notifications';
import { hasProcess, Sessions } from '../sessions';
import { Settings } from '../settings';

/** A window that reloads is back sooner than this. */
const RELOAD_MS = 2000;

const NOTICE = {
  title: 'Belay is still running',
  body: 'Closing the window leaves your agents at work. Open Belay to see them, or run "belay quit" to end them.',
};

/**
 * Says once, when the last app window has closed on running sessions, that they go on. A page cannot speak as it
 * closes, so the desktop's notifier does. Where that fails the notice is `owed`, and the next window shows it.
 */
@singleton()
export class ClosingNotice {
  private readonly file = path.join(this.home.root, 'closing-notice');
  private readonly windows = new Set<AbortSignal>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
    @inject(DesktopNotifier) private readonly notifier: DesktopNotifier,
  ) {}

  /** Counts a window until its connection ends. Returns whether it is to show the notice. */
  attend(connection: AbortSignal): boolean {
    if (connection.aborted) return false;
    clearTimeout(this.timer);
    this.windows.add(connection);
    connection.addEventListener('abort', () => {
      if (this.windows.delete(connection) && this.windows.size === 0)
        this.timer = setTimeout(() => void this.tell(), RELOAD_MS);
    });
    const isOwed = readTextIfPresent(this.file) === 'owed';
    if (isOwed) this.record('given');
    return isOwed;
  }

  private async tell(): Promise<void> {
    if (readTextIfPresent(this.file) || this.sessions.quitting || !this.sessions.all().some(hasProcess)) return;
    if (!this.settings.get('notifications.desktop')) return this.record('owed');
    this.record('given');
    await this.notifier.say(NOTICE).catch(() => this.record('owed'));
  }

  private record(standing: 'given' | 'owed'): void {
    writePrivateFile(this.file, standing);
  }
}
