import { spawn, type ChildProcess } from 'node:child_process';
import { oneLine } from '../base';
import { findExecutables } from '../processes';

const systemd = (what: string) => [
  'systemd-inhibit',
  `--what=${what}`,
  '--who=Belay',
  '--why=An agent is in mid-turn',
  '--mode=block',
];

/** To try in turn. A login over ssh may not block sleep, but may still keep the machine from counting as idle. */
const INHIBITORS = process.platform === 'darwin' ? [['caffeinate', '-i']] : [systemd('sleep'), systemd('idle')];

/**
 * Keeps the machine awake. The system's inhibitor lasts as long as the `cat` under it, which reads a pipe from this
 * process. So it ends with the host, however the host ends.
 */
export class SleepInhibitor {
  private holder: ChildProcess | undefined;

  constructor(private readonly onFailure: (problem: string) => void) {}

  /** After a refusal it tries again only once it has been released. */
  hold(): void {
    if (!this.holder) this.attempt(INHIBITORS);
  }

  release(): void {
    this.holder?.stdin?.destroy();
    this.holder = undefined;
  }

  private attempt([[program = '', ...args] = [], ...others]: string[][]): void {
    // Failing to start it would hold up the loop for as long as starting it does.
    const [file] = findExecutables(program, { PATH: process.env.PATH });
    if (!file) return this.onFailure(`${program} is not on PATH`);
    const holder = (this.holder = spawn(file, [...args, 'cat'], { cwd: '/', stdio: ['pipe', 'ignore', 'pipe'] }));
    let said = '';
    holder.stderr.on('data', (text) => (said += String(text)));
    holder.on('error', ({ message }) => (said = message));
    holder.on('close', () => {
      if (this.holder !== holder) return;
      if (others.length > 0) this.attempt(others);
      else this.onFailure(oneLine(said) || `${program} ended`);
    });
  }
}
