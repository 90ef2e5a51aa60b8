import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { CHROMIUM } from '../rig/browser';
import { describeWith } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually, isAlive, processEnds } from '../rig/waiting';
import { settles } from '../rig/window';
import { Screen, X_TOOLS } from './screen';

describeWith({ chromium: CHROMIUM, ...X_TOOLS }, 'the app window', () => {
  const screen = new Screen();
  let belay, stubs, browserPid;

  beforeAll(async () => {
    await screen.start();
    belay = new Belay();
    stubs = new Stubs(belay);
    belay.user.write(path.join(belay.user.bin, 'google-chrome'), `#!/bin/sh\nexec '${CHROMIUM}' --disable-gpu "$@"\n`, {
      executable: true,
    });
    belay.onDispose(async () => {
      if (browserPid && isAlive(browserPid)) process.kill(-browserPid, 'SIGKILL');
      await screen.stop();
    });
  });
  afterAll(() => belay.dispose());

  const launch = () => belay.json({ env: screen.env });

  it('opens once, signed in and in a profile of its own, and a later launch raises it', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const both = await Promise.all([launch(), launch()]);
    browserPid = Number(fs.readlinkSync(path.join(belay.home, 'browser', 'SingletonLock')).split('-').at(-1));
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
    await belay.json('quit');
    await eventually(async () => (await screen.windows()).length === 0, 'the window to close');
    await processEnds(browserPid);
  });
});
