import fs from 'node:fs';
import { chromium } from 'playwright-core';
import { Belay } from '../rig/belay';
import { describeWith, itLong } from '../rig/needs';
import { browserPidOf, installChromium, Screen, X_TOOLS } from '../rig/screen';
import { Stubs } from '../rig/stub';
import { eventually, isAlive, PATIENCE_MS, processEnds } from '../rig/waiting';
import { BelayWindow, LINK, settles } from '../rig/window';

describeWith(X_TOOLS, 'the app window', () => {
  const screen = new Screen();
  let belay, stubs;

  beforeAll(async () => {
    await screen.start();
    belay = new Belay();
    stubs = new Stubs(belay);
    installChromium(belay);
    belay.onDispose(() => screen.stop());
  });
  afterAll(() => belay.dispose());

  const launch = () => belay.json({ env: screen.env });

  it('opens once, signed in and in a profile of its own, and a later launch raises it', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const both = await Promise.all([launch(), launch()]);
    expect(both.map(({ window }) => window).sort()).toEqual(['opened', 'raised']);
    // Only a page that is signed in knows the session's name, and only an app window has no more in its title.
    const [window] = await settles(
      () => screen.windows('^api · Belay$'),
      (found) => found.length > 0,
    );
    expect(await screen.windows()).toEqual([window]);

    await screen.focusNoWindow();
    expect(await screen.focused()).not.toBe(window);
    expect(await launch()).toMatchObject({ window: 'raised' });
    await settles(() => screen.focused(), window);
    expect(await screen.windows()).toEqual([window]);
    expect(await belay.call('sessions.focus', { session: stub.id })).toEqual({ windows: 2 }); // With the rig's own.
  });

  it('closes when Belay quits', async () => {
    const browserPid = browserPidOf(belay);
    expect(browserPid).toBeGreaterThan(0);
    await belay.json('quit');
    await eventually(async () => (await screen.windows()).length === 0, 'the window to close');
    await processEnds(browserPid);
  });

  itLong('closes when Belay quits after its host has stopped', async () => {
    expect(await launch()).toMatchObject({ window: 'opened' });
    const browserPid = browserPidOf(belay);
    await belay.json('stop');
    await belay.json('quit');
    await processEnds(browserPid);
  });

  itLong('has ended before an uninstall removes the profile, to which it writes as it ends', async () => {
    const other = new Belay();
    try {
      installChromium(other);
      expect(await other.json({ env: screen.env })).toMatchObject({ window: 'opened' });
      const browserPid = browserPidOf(other);
      expect(await other.json('uninstall', '--yes')).toMatchObject({ applied: true, left: [] });
      expect([isAlive(browserPid), fs.existsSync(other.home)]).toEqual([false, false]);
    } finally {
      await other.dispose();
    }
  });

  // The headless shell of the other tests has neither app windows nor installing.
  itLong('can be installed, and closes itself after Quit', async () => {
    const { url } = await belay.json('url');
    const context = await chromium.launchPersistentContext(belay.user.folder('profile'), {
      executablePath: X_TOOLS.chromium,
      headless: false,
      args: ['--disable-gpu', `--app=${url}&app-window`],
      env: { ...belay.user.env, ...screen.env },
    });
    try {
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await eventually(() => context.pages().find((each) => each.url().startsWith('http')), 'the page');
      const window = new BelayWindow(page);
      await window.sidebar.waitFor();
      const obstaclesOf = async (each) =>
        (await (await context.newCDPSession(each)).send('Page.getInstallabilityErrors')).installabilityErrors;
      expect(await obstaclesOf(page)).toEqual([]);
      const plain = await context.newPage();
      await plain.goto(new URL('/favicon.svg', url).href);
      expect(await obstaclesOf(plain)).not.toEqual([]);

      await window.keyboard.press(`${LINK}+k`);
      await window.dialog.getByRole('combobox').fill('Quit Belay');
      await page.getByRole('option', { name: /Quit Belay/ }).click();
      await Promise.all([page.waitForEvent('close'), window.submit('Quit')]);
    } finally {
      await context.close();
    }
  });
});
