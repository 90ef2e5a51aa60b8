import { execFile, type ChildProcess } from 'node:child_process';
import { BelayError, type Environment, type SessionNotification } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Address, Tokens } from '../access';
import { oneLine } from '../base';
import { UserEnvironment } from '../environment';
import { openBrowser } from '../lifecycle';
import { findExecutables } from '../processes';
import { CLICKED, notifierCalls } from './notifier-calls';

/** The desktop's own notifications, for when no window is open. */
@singleton()
export class Desktop {
  /** By session. notify-send runs for as long as its notification shows, and takes it down when interrupted. */
  private readonly showing = new Map<string, ChildProcess>();

  constructor(
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Address) private readonly address: Address,
  ) {
    // Nobody would be left to hear a click.
    process.on('exit', () => [...this.showing.keys()].forEach((session) => this.withdraw(session)));
  }

  /** Resolves once the notifier has ended, which may be when the notification is clicked or closed. */
  async show(notification: SessionNotification): Promise<void> {
    const { program, attempts } = notifierCalls(notification, process.platform);
    const env = await this.environment.latest();
    const [file] = findExecutables(program, { PATH: env.PATH });
    if (!file) {
      const message = `With no window open, Belay notifies through \`${program}\`, which is not on PATH. Install it.`;
      throw new BelayError('binary_missing', message);
    }
    let problem: string | undefined;
    for (const args of attempts) {
      problem = await this.run(notification.session, file, args, env);
      if (problem === undefined) return;
    }
    throw new BelayError('unsupported', `\`${program}\` failed (${problem}). Start Belay from a desktop session.`);
  }

  withdraw(session: string): void {
    this.showing.get(session)?.kill('SIGINT');
    this.showing.delete(session);
  }

  /** Resolves with what went wrong, if anything did. */
  private run(session: string, file: string, args: string[], env: Environment): Promise<string | undefined> {
    this.withdraw(session);
    return new Promise((resolve) => {
      const child = execFile(file, args, { env }, (error, stdout, stderr) => {
        if (this.showing.get(session) === child) this.showing.delete(session);
        if (stdout.trim() === CLICKED)
          openBrowser(`${this.address.url}/#code=${this.tokens.issueCode()}&session=${session}`);
        resolve(error && !child.killed ? oneLine(stderr) || `exit code ${error.code}` : undefined);
      });
      this.showing.set(session, child);
    });
  }
}
