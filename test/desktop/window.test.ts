import fs from 'node:fs';
import path from 'node:path';
import { expectAccessible } from '../rig/axe';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually, processEnds } from '../rig/waiting';
import { LINK, settles } from '../rig/window';

describeInBrowser('the window on a desktop', (browser) => {
  let belay, stubs;

  const install = (name, script) =>
    belay.user.write(path.join(belay.user.bin, name), `#!/bin/sh\n${script}\n`, { executable: true });
  const written = (name) => fs.existsSync(path.join(belay.user.home, name)) && belay.user.read(name);

  beforeEach(() => {
    belay = new Belay();
    stubs = new Stubs(belay);
    belay.env.BROWSER = install('browser', 'echo "$1" >> ~/opened');
  });
  afterEach(() => belay.dispose());

  async function openAsApp() {
    await belay.call('settings.set', { key: 'terminal.renderer', value: 'dom' });
    const window = await browser.blank();
    await window.page.goto(`${(await belay.call('access.link')).url}&app-window`);
    await window.isOn('api');
    return window;
  }

  itLong('counts on its badge, and names what is busy before it quits', async () => {
    const [api, docs] = await Promise.all(['api', 'docs', 'idle'].map((name) => stubs.openReady({ name })));
    const prepare = (page) =>
      page.addInitScript(() => {
        // A badge is drawn by the system, where no test can see it.
        navigator.setAppBadge = async (count) => void (globalThis.badge = count);
      });
    const window = await browser.open(belay, { prepare });
    await api.show('thinking');
    await docs.show('Allow npm test?');
    await settles(() => window.page.evaluate(() => globalThis.badge), 1);

    await window.keyboard.press(`${LINK}+k`);
    await window.dialog.getByRole('combobox').fill('Quit Belay');
    await window.page.getByRole('option', { name: /Quit Belay/ }).click();
    const busy = window.dialog.getByRole('list', { name: 'Still at work' }).getByRole('listitem');
    await settles(async () => (await busy.allInnerTexts()).map((row) => row.split('\n')[0]).sort(), ['api', 'docs']);
    await window.shot('quit');
    await expectAccessible(window.page);
    const { pid, keeperPid } = await belay.call('host.status');
    await window.submit('Quit anyway');
    await window.dialog.getByRole('heading', { name: 'Belay has quit' }).waitFor();
    await Promise.all([pid, keeperPid, api.pid].map(processEnds));
    await window.shot('has-quit');
  });

  itLong('says once that closing leaves agents running, and opens links in the default browser', async () => {
    for (const name of ['notify-send', 'osascript']) install(name, 'echo "$*" >> ~/notified');
    const stub = await stubs.openReady({ name: 'api' });
    const window = await openAsApp();
    await stub.write('\x1b[2J\x1b[Hhttps://example.com/docs');
    await window.shows('example.com/docs');
    await window.page.mouse.move(...(await window.pointAt(stub.size, 5, 0)));
    await window.terminal.getByTitle(/example\.com\/docs/).waitFor();
    await window.keyboard.down(LINK);
    await window.page.mouse.click(...(await window.pointAt(stub.size, 5, 0)));
    await settles(() => written('opened'), 'https://example.com/docs\n');

    await window.page.close();
    expect(await eventually(() => written('notified'), 'the notice')).toContain('Belay is still running');
    await belay.until(stub, { state: 'ready', pid: stub.pid });

    // The notice would come within two seconds of the closing, and so before that of a turn of three.
    await (await openAsApp()).page.close();
    await stub.report({ type: 'promptSubmitted' });
    await stub.show('thinking');
    await stub.run('sleep 3');
    await stub.show('Allow npm test?');
    await eventually(() => written('notified').includes('Allow npm test?'), 'the next notification');
    expect(written('notified').match(/still running/g)).toHaveLength(1);
  });

  itLong('leaves that notice to the next window where the desktop cannot give it', async () => {
    for (const name of ['notify-send', 'osascript']) install(name, 'exit 1');
    await stubs.openReady({ name: 'api' });
    await (await openAsApp()).page.close();
    await settles(() => written(path.join('..', 'belay', 'closing-notice')), 'owed');
    const window = await openAsApp();
    await window.toast('Your agents kept running').waitFor();
    await window.shot('kept-running');
    expect(await belay.call('desktop.attend')).toEqual({ showClosingNotice: false });
  });
});
