import os from 'node:os';
import { BelayError, type SessionNotification } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine } from '../base';
import { UserEnvironment } from '../environment';
import { runProgram } from '../processes';
import { Settings } from '../settings';

/** Room for a slow chat service. A command that hangs is ended, so that they cannot pile up. */
const TIMEOUT_MS = 30_000;

/** Hands a notification to the user's own command, if there is one. */
@singleton()
export class UserCommand {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
  ) {}

  async send(notification: SessionNotification): Promise<void> {
    const command = this.settings.get('notifications.command', { project: notification.project });
    if (!command.trim()) return;
    const { exitCode, stderr } = await runProgram('/bin/sh', ['-c', command], {
      cwd: os.homedir(),
      env: await this.environment.latest(),
      input: `${JSON.stringify(notification)}\n`,
      timeoutMs: TIMEOUT_MS,
    });
    if (exitCode === 0) return;
    const said = oneLine(stderr.slice(-300));
    throw new BelayError(
      'invalid_input',
      `notifications.command ended with code ${exitCode}${said && ` (${said})`}. Correct or unset it.`,
    );
  }
}
