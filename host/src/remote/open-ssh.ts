import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { BelayError, type Environment } from '@belay/sdk';
import { runProgram } from '../processes';
import { lastLine, LOGGED_IN, readStart, startScript, type Started } from './start-script';

/** From the login on. Before that, ssh may be waiting for a password. */
const START_TIMEOUT_MS = 90_000;
const CONTROL_TIMEOUT_MS = 15_000;
const MAX_KEPT_OUTPUT = 64 * 1024;

/** Trying again would not help, and may get the user locked out. */
const REFUSED = /Permission denied \(|Host key verification failed|Too many authentication failures/;

/** What ssh says, without ending, when nothing listens behind a forwarded port. */
const UNSERVED_FORWARD = /^channel \d+: open failed.*$/gm;

const options = (...settings: string[]) => settings.flatMap((setting) => ['-o', setting]);

/** These come before the user's own, since they are what makes the connection serve as a tunnel. */
const FIXED = ['-T', ...options('RemoteCommand=none', 'ControlPersist=no')];
/** A connection that has gone silent ends after 15 s. */
const DEFAULTS = options('ServerAliveInterval=5', 'ServerAliveCountMax=3', 'ConnectTimeout=15');

export interface Destination {
  /** As ssh takes it. */
  machine: string;
  sshArgs: readonly string[];
  /** The `belay` command there. */
  belay: string;
}

export interface Login extends Started {
  /** Resolves with the reason once the connection has ended. */
  ended: Promise<string>;
}

/** The user's own ssh, with one connection that its later calls share through a control socket. */
export class OpenSsh {
  private child: ChildProcess | undefined;

  constructor(
    private readonly destination: Destination,
    private readonly control: string,
  ) {}

  /** Logs in and starts Belay there. The connection lasts until it drops or is closed. */
  connect(): Promise<Login> {
    // An ssh that was killed leaves its socket behind, and the next would then do without one.
    fs.rmSync(this.control, { force: true });
    return this.start(options('ControlMaster=yes'));
  }

  /** The same over a connection that another process holds. */
  join(): Promise<Login> {
    return this.start(options('ControlMaster=no', 'ClearAllForwardings=yes'));
  }

  close(): void {
    this.child?.kill();
  }

  async isConnected(): Promise<boolean> {
    return fs.existsSync(this.control) && (await this.tell('check')).exitCode === 0;
  }

  /** `target` is a host and port as the other machine sees them. */
  async forward(localPort: number, target: string): Promise<void> {
    const { exitCode, stderr } = await this.tell('forward', '-L', `127.0.0.1:${localPort}:${target}`);
    if (exitCode === 0) return;
    const message = `Port ${localPort} could not be forwarded (${lastLine(stderr)}). Stop the program that has it here.`;
    throw new BelayError('port_taken', message);
  }

  private get socketFlags(): string[] {
    return ['-S', this.control.replaceAll('%', '%%')];
  }

  /** With no config, whose own forwards would be asked for again. */
  private tell(command: string, ...args: string[]) {
    const words = ['-F', '/dev/null', ...this.socketFlags, '-O', command, ...args, '--', this.destination.machine];
    return runProgram('ssh', words, { env: process.env as Environment, timeoutMs: CONTROL_TIMEOUT_MS });
  }

  private start(role: string[]): Promise<Login> {
    const { machine, sshArgs, belay } = this.destination;
    const flags = [...role, ...FIXED, ...sshArgs, ...DEFAULTS, ...this.socketFlags];
    const ssh = (this.child = spawn('ssh', [...flags, '--', machine, startScript(belay)]));
    const output = { stdout: '', stderr: '' };
    let deadline: NodeJS.Timeout | undefined;
    for (const name of ['stdout', 'stderr'] as const) {
      ssh[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] = (output[name] + text).slice(-MAX_KEPT_OUTPUT);
        // Until the login, ssh may have something for a person to do, such as touching a key.
        if (name === 'stderr' && !deadline && process.stderr.isTTY) process.stderr.write(text);
      });
    }
    // Not `close`: a proxy command can outlive ssh and hold its pipes. A moment's wait lets the last words through.
    const ended = new Promise<string>((resolve) => {
      const reason = () => resolve(lastLine(output.stderr.replace(UNSERVED_FORWARD, '')) || 'ssh ended');
      ssh.once('exit', () => setTimeout(reason, 50));
    });

    return new Promise<Login>((resolve, reject) => {
      const late = `Belay did not start on ${machine} in time. Log in with ssh, and run \`belay start\` there.`;
      const look = () => {
        if (output.stdout.includes(LOGGED_IN))
          deadline ??= setTimeout(() => reject(new BelayError('timeout', late)), START_TIMEOUT_MS);
        const started = readStart(output, machine);
        if (!started) return;
        // What the login has said is no reason for a later drop.
        Object.assign(output, { stdout: '', stderr: '' });
        resolve({ ...started, ended });
      };
      ssh.stdout.on('data', () => void Promise.resolve().then(look).catch(reject));
      ssh.on('error', (cause) =>
        reject(new BelayError('binary_missing', "`ssh` is not on PATH. Install OpenSSH's client.", { cause })),
      );
      void ended.then((reason) => {
        const message = `Cannot connect to ${machine} (${reason}). Check that \`ssh ${machine}\` works.`;
        reject(new BelayError(REFUSED.test(output.stderr) ? 'forbidden' : 'host_unavailable', message));
      });
    })
      .catch((error: unknown) => {
        ssh.kill();
        throw error;
      })
      .finally(() => clearTimeout(deadline));
  }
}
