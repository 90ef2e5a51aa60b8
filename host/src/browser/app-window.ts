import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { APP_WINDOW_PARAMETER } from '@belay/sdk';
import { pollFor } from '../base';
import type { Home } from '../home';
import { launcherName } from '../launcher';
import { browserEnvironment } from './default-browser';
import { DevToolsPipe } from './devtools-pipe';
import { profileFolder } from './profile';

/** A browser that still runs after this long is taken to show its window. */
const OPEN_TIMEOUT_MS = 20_000;
const TURN_TIMEOUT_MS = 2 * OPEN_TIMEOUT_MS;
const FIRST_SIZE = '1440,900';

function flagsFor(home: Home, program: string): string[] {
  const profile = profileFolder(home, program);
  return [
    `--user-data-dir=${profile}`,
    '--no-first-run',
    '--no-default-browser-check',
    // Ties the window to its launcher entry.
    `--class=${launcherName(home)}`,
    // Later the browser remembers the size.
    ...(fs.existsSync(profile) ? [] : [`--window-size=${FIRST_SIZE}`]),
    // Chromium refuses to run as root otherwise.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

/** The window that shows one Belay, local or remote, in the browser profile of this home. */
export class AppWindow {
  private readonly devTools = new DevToolsPipe(this.home);

  constructor(
    private readonly home: Home,
    private readonly origin: string,
  ) {}

  /** Raises the window, or opens it if there is none. Rejects when the browser does not start. */
  show(program: string, link: string): Promise<'raised' | 'opened'> {
    const url = `${link}&${APP_WINDOW_PARAMETER}`;
    return this.inTurn(async () => {
      const targetId = await this.find();
      await (targetId ? this.raise(targetId, url) : this.open(program, url));
      return targetId ? 'raised' : 'opened';
    });
  }

  async close(): Promise<void> {
    if (!this.devTools.isServed) return;
    await this.inTurn(async () => {
      const targetId = await this.find();
      if (targetId) await this.devTools.send('Target.closeTarget', { targetId });
    });
  }

  /** Of two launches at once, the second finds the window of the first. */
  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const { tryProcessLock } = await import('../store');
    this.home.create();
    const file = path.join(this.home.run, 'browser.lock');
    const lock = await pollFor(() => tryProcessLock(file), { timeoutMs: TURN_TIMEOUT_MS });
    return work().finally(() => lock?.release());
  }

  private async find(): Promise<string | undefined> {
    const { targetInfos = [] } = (await this.devTools.send('Target.getTargets')) ?? {};
    return targetInfos.find(({ type, url }) => type === 'page' && url.startsWith(`${this.origin}/`))?.targetId;
  }

  /** The link differs from the page's address by its fragment alone, so it signs the page in without a reload. */
  private async raise(targetId: string, url: string): Promise<void> {
    await this.devTools.send('Target.activateTarget', { targetId });
    const { sessionId } = (await this.devTools.send('Target.attachToTarget', { targetId, flatten: true })) ?? {};
    if (!sessionId) return;
    const expression = `location.replace(${JSON.stringify(url)})`;
    await this.devTools.send('Runtime.evaluate', { expression }, sessionId);
    await this.devTools.send('Target.detachFromTarget', { sessionId });
  }

  private async open(program: string, url: string): Promise<void> {
    const logFile = path.join(this.home.logs, 'browser.log');
    const browser = await this.launch(program, url, logFile);
    const hasFailed = () => Boolean(browser.exitCode ?? browser.signalCode);
    // A browser that finds its profile in use hands the link over and ends.
    const isOutOfReach = () => browser.exitCode === 0 && !this.devTools.isServed;
    await pollFor(async () => hasFailed() || isOutOfReach() || this.find(), { timeoutMs: OPEN_TIMEOUT_MS });
    if (hasFailed()) throw new Error(`${logFile} has the reason`);
  }

  private async launch(program: string, url: string, logFile: string): Promise<ChildProcess> {
    const pipes = this.devTools.isServed ? [] : await this.devTools.openForBrowser();
    const isFirst = pipes.length > 0;
    const log = fs.openSync(logFile, isFirst ? 'w' : 'a', 0o600);
    const flags = [...flagsFor(this.home, program), ...(isFirst ? ['--remote-debugging-pipe'] : []), `--app=${url}`];
    const browser = spawn(program, flags, {
      cwd: '/',
      env: browserEnvironment(),
      detached: true,
      stdio: ['ignore', 'ignore', log, ...pipes],
    });
    for (const descriptor of [log, ...pipes]) fs.closeSync(descriptor);
    browser.unref();
    await once(browser, 'spawn');
    return browser;
  }
}
