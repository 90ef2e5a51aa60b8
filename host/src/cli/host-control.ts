import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { BelayError, codeOf, type ErrorBody, type HostStatus } from '@belay/sdk';
import { isWithin, pollFor, readTextIfPresent } from '../base';
import { readHostRecord, type Home, type Installation } from '../home';
import { isAlive } from '../processes';
import { httpClient, type Endpoint } from './http-transport';

const STATUS_TIMEOUT_MS = 10_000;
const START_TIMEOUT_MS = 60_000;
const EXIT_TIMEOUT_MS = 15_000;
const RETRY_MS = 100;

/** What a host that was started in the background tells the command that started it. */
export type StartReport = { status: HostStatus } | { error: ErrorBody };

/** Finds, starts and outwaits the host of one home. */
export class HostControl {
  /** Whether this command has found a host, and whether it has started one. */
  wasFound = false;
  wasStarted = false;

  constructor(
    private readonly home: Home,
    private readonly installation: Installation,
  ) {}

  /** A confined session sees neither the host's record nor its process, and cannot start one. */
  private get confinedTo(): Endpoint | undefined {
    const { BELAY_SANDBOX, BELAY_HOME, BELAY_URL: url, BELAY_TOKEN: token = '', BELAY_SPOOL } = process.env;
    const isOwnHome = BELAY_SPOOL ? isWithin(this.home.root, BELAY_SPOOL) : BELAY_HOME === this.home.root;
    return BELAY_SANDBOX && url && isOwnHome ? { url, token } : undefined;
  }

  /** Where the host's record points. A dead host's port may be anyone's by now, so it is not offered. */
  endpoint(): Endpoint | undefined {
    if (this.confinedTo) return this.confinedTo;
    const record = readHostRecord(this.home);
    if (!record || !isAlive(record.pid)) return undefined;
    this.wasFound = true;
    return { url: record.url, token: readTextIfPresent(this.home.ownerToken)?.trim() ?? '' };
  }

  async status(): Promise<HostStatus | undefined> {
    const endpoint = this.endpoint();
    if (!endpoint) return undefined;
    return httpClient(endpoint, { timeoutMs: STATUS_TIMEOUT_MS })('host.status', {}).catch((error: unknown) => {
      if (!(error instanceof BelayError) || error.code !== 'host_unavailable') throw error;
      if (codeOf(error.cause) === 'ABORT_ERR') throw this.unresponsive();
      return undefined;
    });
  }

  /** Of several commands that do this at once, one starts the host and the others find it. */
  async ensure(env: NodeJS.ProcessEnv = {}): Promise<HostStatus> {
    const giveUpAt = performance.now() + START_TIMEOUT_MS;
    while (performance.now() < giveUpAt) {
      const running = await this.status();
      if (running) return running;
      if (this.confinedTo)
        throw new BelayError('host_unavailable', 'The host is not running. Ask your user to run `belay start`.');
      const report = await this.launch(env);
      this.wasStarted ||= 'status' in report;
      if ('status' in report) return report.status;
      if (report.error.code !== 'already_running') throw new BelayError(report.error.code, report.error.message);
      await delay(RETRY_MS);
    }
    throw this.unresponsive();
  }

  /** After a call was cut off: gives a restart its time, and starts no host that someone has just stopped. */
  async untilBack(limitSeconds: number): Promise<void> {
    const timeoutMs = Math.min(limitSeconds * 1000, START_TIMEOUT_MS);
    if (await pollFor(() => this.status(), { timeoutMs, everyMs: RETRY_MS })) return;
    throw new BelayError('host_unavailable', 'The host stopped and has not come back. `belay start` starts it.');
  }

  async untilGone(pids: readonly (number | null)[]): Promise<void> {
    const alive = () => pids.find((pid) => pid !== null && isAlive(pid));
    if (await pollFor(() => !alive(), { timeoutMs: EXIT_TIMEOUT_MS })) return;
    throw new BelayError('timeout', `Process ${alive()} has not ended. End it with \`kill -9 ${alive()}\`.`);
  }

  private unresponsive(): BelayError {
    const pid = readHostRecord(this.home)?.pid ?? 'belay-host';
    return new BelayError(
      'timeout',
      `The host does not answer. End process ${pid} and try again; agents keep running.`,
    );
  }

  private launch(extraEnv: NodeJS.ProcessEnv): Promise<StartReport> {
    // Started from inside a session, the host must not count among that session's processes.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !name.startsWith('BELAY_') || name === 'BELAY_PORT',
    );
    const host = spawn(process.execPath, [this.installation.bin, 'serve'], {
      cwd: '/',
      env: { ...extraEnv, ...Object.fromEntries(inherited), BELAY_HOME: this.home.root },
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    return new Promise<StartReport>((resolve, reject) => {
      const message = 'The host ended while it was starting. Run `belay serve` to see why.';
      host.once('message', resolve).once('error', reject);
      host.once('disconnect', () => resolve({ error: { code: 'host_unavailable', message } }));
    }).finally(() => {
      if (host.connected) host.disconnect();
      host.unref();
    });
  }
}
