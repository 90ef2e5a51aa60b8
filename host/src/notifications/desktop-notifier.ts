import { execFile, type ChildProcess } from 'node:child_process';
import { BelayError, type Environment, type SessionNotification } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Address, Tokens } from '../access';
import { oneLine } from '../base';
import { showWindow } from '../browser';
import { UserEnvironment } from '../environment';
import { Home } from '../home';
import { findExecutables } from '../processes';
import { Settings } from '../settings';
import { callsFor, CLICKED, notifierCalls, type Notice, type NotifierCalls } from './notifier-calls';

/** Stands for the session of a notice that is about none. */
const NO_SESSION = '';

/** The desktop's own notifications, for when no window is open. */
@singleton()
export class DesktopNotifier {
  /** By session. notify-send runs for as long as its notification shows, and takes it down when interrupted. */
  private readonly showing = new Map<string, ChildProcess>();

  constructor(
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Address) private readonly address: Address,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {
    // Nobody would be left to hear a click.
    process.on('exit', () => [...this.showing.keys()].forEach((session) => this.withdraw(session)));
  }

  /** Resolves once the notifier has ended, which may be when the notification is clicked or closed. */
  show(notification: SessionNotification): Promise<void> {
    return this.notify(notification.session, notifierCalls(notification, process.platform));
  }

  /** The same, for a word about Belay itself. */
  say(notice: Notice): Promise<void> {
    return this.notify(NO_SESSION, callsFor(notice, process.platform));
  }

  withdraw(session: string): void {
    this.showing.get(session)?.kill('SIGINT');
    this.showing.delete(session);
  }

  private async notify(session: string, { program, attempts }: NotifierCalls): Promise<void> {
    const env = await this.environment.latest();
    const [file] = findExecutables(program, { PATH: env.PATH });
    if (!file) {
      const message = `With no window open, Belay notifies through \`${program}\`, which is not on PATH. Install it.`;
      throw new BelayError('binary_missing', message);
    }
    let problem: string | undefined;
    for (const args of attempts) {
      problem = await this.run(session, file, args, env);
      if (problem === undefined) return;
    }
    throw new BelayError('unsupported', `\`${program}\` failed (${problem}). Start Belay from a desktop session.`);
  }

  private showWindowOn(session: string): void {
    const link = `${this.address.url}/#code=${this.tokens.issueCode()}&session=${session}`;
    void showWindow({ home: this.home, link, setting: this.settings.get('desktop.browser') });
  }

  /** Resolves with what went wrong, if anything did. */
  private run(session: string, file: string, args: string[], env: Environment): Promise<string | undefined> {
    this.withdraw(session);
    return new Promise((resolve) => {
      const child = execFile(file, args, { env }, (error, stdout, stderr) => {
        if (this.showing.get(session) === child) this.showing.delete(session);
        if (stdout.trim() === CLICKED) this.showWindowOn(session);
        resolve(error && !child.killed ? oneLine(stderr) || `exit code ${error.code}` : undefined);
      });
      this.showing.set(session, child);
    });
  }
}
