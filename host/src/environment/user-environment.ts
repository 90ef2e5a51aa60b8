import os from 'node:os';
import { messageOf, type Environment } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { Settings } from '../settings';
import { inheritedEnvironment, withLoginShell } from './inherited';
import { LoginShell } from './login-shell';

const TERMINAL_VARIABLES = { TERM: 'xterm-256color', COLORTERM: 'truecolor' };

export interface EnvironmentReading {
  env: Environment;
  /** Why the login shell's part is missing or old. */
  problem?: string;
}

/** The environment that a new terminal window would give the user. */
@singleton()
export class UserEnvironment {
  private pending: Promise<EnvironmentReading> | undefined;
  private lastRead: { env: Environment; at: number } | undefined;
  private lastGood: Environment | undefined;

  constructor(
    @inject(LoginShell) private readonly loginShell: LoginShell,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** Asks afresh, so that an edit to an rc file reaches the next session. Callers at the same time share one run. */
  read(): Promise<EnvironmentReading> {
    return (this.pending ??= this.ask()
      .then((reading) => {
        this.lastRead = { env: reading.env, at: performance.now() };
        return reading;
      })
      .finally(() => (this.pending = undefined)));
  }

  /** As it was last read, for the many small commands that cannot each wait for a shell. */
  async latest(maxAgeMs = Infinity): Promise<Environment> {
    const last = this.lastRead;
    return (last && performance.now() - last.at < maxAgeMs ? last : await this.read()).env;
  }

  private async ask(): Promise<EnvironmentReading> {
    const agentVariables = [...this.kernel.plugins.values()].flatMap(({ plugin }) => plugin.childVariables ?? []);
    const base = inheritedEnvironment(process.env as Environment, agentVariables);
    const inherited = { ...base, ...TERMINAL_VARIABLES, SHELL: base.SHELL || os.userInfo().shell || '/bin/sh' };
    try {
      const login = await this.loginShell.read(inherited, this.settings.get('environment.timeoutSeconds'));
      this.lastGood = { ...withLoginShell(inherited, login), ...TERMINAL_VARIABLES };
      return { env: this.lastGood };
    } catch (error) {
      this.log.warn({ err: error }, 'the login shell gave no environment');
      return { env: this.lastGood ?? inherited, problem: messageOf(error) };
    }
  }
}
