import { chromium } from 'playwright-core';
import { describeWith, onPath } from './needs';
import { Sandbox } from './sandbox';
import { PATIENCE_MS } from './waiting';
import { BelayWindow } from './window';

export const CHROMIUM = onPath('chromium', 'chromium-browser', 'google-chrome');

/** The same engine without the browser's own interface, at about half the processor time. */
const HEADLESS = onPath('chromium-headless-shell') ?? CHROMIUM;

const FLAGS = ['--disable-gpu', '--disable-quic', '--enable-unsafe-swiftshader'];

/** What Chromium says by itself about a host that is down or a request that is refused. */
const NETWORK_NOISE = /^(WebSocket connection to|Failed to load resource)/;

/** One Chromium, for a throwaway user. Each window has a profile of its own. */
export class Browser {
  windows = [];
  /** Uncaught errors and error messages of every page. */
  faults = [];

  /** `whole` is for what the headless shell lacks, such as the PDF viewer. */
  async launch({ whole = false } = {}) {
    this.user = new Sandbox();
    this.chromium = await chromium.launch({
      executablePath: whole ? CHROMIUM : HEADLESS,
      args: FLAGS,
      ignoreDefaultArgs: ['--hide-scrollbars'],
      env: this.user.env,
    });
  }

  /** A window with no page loaded yet. `options` are those of a Playwright context. */
  async blank(options = {}) {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await this.chromium.newContext({
      viewport: { width: 1100, height: 700 },
      permissions,
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (failure) => this.faults.push(failure.error().stack));
    context.on('console', (message) => {
      if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) this.faults.push(message.text());
    });
    const window = new BelayWindow(await context.newPage());
    this.windows.push(window);
    return window;
  }

  /** A window that is signed in to a Belay. It draws with the DOM renderer unless told, so that its text can be read. */
  async open(belay, { renderer = 'dom', tour = false, tunnel, prepare, ...options } = {}) {
    await belay.call('settings.set', { key: 'terminal.renderer', value: renderer });
    if (!tour) await belay.call('settings.set', { key: 'tour.show', value: false });
    const window = await this.blank(options);
    await prepare?.(window.page);
    const link = new URL((await belay.call('access.link', {})).url);
    if (tunnel) link.port = tunnel.port;
    await window.page.goto(link.href);
    await window.sidebar.waitFor();
    return window;
  }

  /** Fails if any page has met an error. */
  async closeWindows() {
    await Promise.all(this.windows.splice(0).map(({ page }) => page.context().close()));
    const faults = this.faults.splice(0);
    if (faults.length > 0) throw new Error(`A page had errors:\n${faults.join('\n')}`);
  }

  async close() {
    await this.chromium?.close();
    this.user.remove();
  }
}

/**
 * `describe`, for tests that share one browser. `tools` are what else they need, as for `describeWith`, and `launch` is for
 * `Browser.launch`.
 */
export function describeInBrowser(title, body, tools = {}, launch = {}) {
  describeWith({ chromium: CHROMIUM, ...tools }, title, () => {
    const browser = new Browser();
    beforeAll(() => browser.launch(launch));
    afterEach(() => browser.closeWindows());
    afterAll(() => browser.close());
    body(browser);
  });
}
