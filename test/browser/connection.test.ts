import pty from 'node-pty';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { Tunnel } from '../rig/tunnel';
import { APP, settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

describeInBrowser("a window's connection", (browser) => {
  it('signs one browser in for each link, and keeps the code out of the address', async () => {
    const { url: link } = await belay.call('access.link', {});
    const first = await browser.blank();
    await first.page.goto(belay.status.url);
    await first.page.getByText('belay url', { exact: true }).waitFor();

    // Only the fragment changes, so the page is not loaded again.
    await first.page.goto(link);
    await first.sidebar.waitFor();
    expect(first.page.url()).toBe(`${belay.status.url}/`);
    await first.page.goto('about:blank');
    await first.page.goto(link);
    await first.sidebar.waitFor();

    const second = await browser.blank();
    await second.page.goto(link);
    expect(await second.page.getByRole('alert').innerText()).toMatch(/has been used.*belay url/);
    await second.page.evaluate(() => localStorage.setItem('belay.token', 'from another Belay'));
    await second.page.reload();
    await second.page.getByRole('heading', { name: 'Sign in to Belay' }).waitFor();
    await second.page.goto((await belay.call('access.link', {})).url);
    await second.sidebar.waitFor();
  });

  it('shows one session in two windows and `belay attach` at once', async () => {
    const stub = await stubs.openReady();
    const windows = [await browser.open(belay), await browser.open(belay)];
    const attach = pty.spawn(process.execPath, [belay.bin, 'attach', stub.id], { cols: 90, rows: 25, env: belay.env });
    belay.onDispose(() => attach.kill());
    let attached = '';
    attach.onData((data) => (attached += data));
    const allShow = (text) =>
      Promise.all([
        ...windows.map((window) => window.shows(text)),
        settles(
          () => attached,
          (all) => all.includes(text),
        ),
      ]);
    await allShow('>');

    await stub.write('for everyone');
    await allShow('for everyone');
    await windows[0].keyboard.press('1');
    await stub.receives('1');
    await windows[1].keyboard.press('2');
    await stub.receives('2');
    attach.write('3');
    await stub.receives('3');
    expect(stub.input).toBe('123');
    for (const window of windows) await window.page.getByText('90×25, sized by another window').waitFor();
  });

  it('comes back by itself after the host is killed, to the screen and state of that moment', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    await stub.report({ type: 'promptSubmitted' });
    await stub.show('thinking');
    await window.cardShows('api', 'Working');
    await window.shows('thinking');

    await belay.killHost();
    await window.banner.waitFor();
    expect(await window.rows()).toContain('thinking');
    await window.keyboard.type('typed blind\n');
    await window.keyboard.press(`${APP}+s`);
    await window.toasts.getByText('not connected').waitFor();
    await stub.report({ type: 'turnEnded', outcome: 'failed', reason: 'overloaded' });
    await stub.write('\r\nthe answer\r\n> ');

    await belay.start();
    await window.banner.waitFor({ state: 'detached' });
    expect((await window.shows('the answer')).filter(Boolean)).toEqual(['>', 'thinking', 'the answer', '>']);
    await window.cardShows('api', 'Failed', 'overloaded');
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(stub.input).toBe('x');
    expect(await belay.call('sessions.list', {})).toMatchObject([{ pid: stub.pid }]);
  });

  it('fails a call that the connection cuts off, and keeps what was typed', async () => {
    belay.dropPlugin(
      'slow.mjs',
      `export default { apiVersion: 1, id: 'slow', name: 'Slow', binaries: ['sh'], setup: () => ({ spawn: { accepts: [], launch: () => new Promise(() => {}) } }) }`,
    );
    const tunnel = await Tunnel.to(belay);
    const window = await browser.open(belay, { tunnel });
    await window.keyboard.press(`${APP}+n`);
    await window.dialog.getByRole('radio', { name: 'Slow' }).check();
    await window.dialog.getByLabel('Name').fill('patient');
    await window.keyboard.press('Enter');
    await window.dialog.locator('[aria-busy=true]').waitFor();

    tunnel.cut();
    expect(await window.dialog.getByRole('alert').innerText()).toContain('The connection dropped');
    expect(await window.dialog.getByLabel('Name').inputValue()).toBe('patient');
  });

  it('streams only the terminal that is on screen', async () => {
    const [first, second] = [await stubs.openReady({ name: 'first' }), await stubs.openReady({ name: 'second' })];
    let received = '';
    const listen = (page) =>
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)));
    const window = await browser.open(belay, { prepare: listen });
    await window.shows('>');
    await window.select('second');
    await window.shows('>');

    await first.write('out of sight');
    await belay.screenShows(first, 'out of sight');
    await second.write('in view');
    await settles(
      () => received,
      (all) => all.includes('in view'),
    );
    expect(received).not.toContain('out of sight');
  });

  it('stops the stream while the tab is hidden, and catches up when it is shown', async () => {
    const stub = await stubs.openReady();
    let sent = '';
    const listen = (page) =>
      page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent += payload)));
    const window = await browser.open(belay, { prepare: listen });
    // A driven page is never hidden, so the test says otherwise in the browser's place.
    const setHidden = (hidden) =>
      window.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, hidden);
    await window.shows('>');

    await setHidden(true);
    await settles(
      () => sent,
      (all) => all.includes('view:close'),
    );
    await stub.write('meanwhile');
    await setHidden(false);
    await window.shows('> meanwhile');
  });

  it('catches up with a flood, and still takes keys', async () => {
    const stub = await stubs.openReady();
    const window = await browser.open(belay);
    await window.shows('>');
    await stub.run('seq 1 600000 > /dev/tty; echo the end > /dev/tty');
    expect(await window.shows('the end')).toContain('600000');
    await window.keyboard.press('x');
    await stub.receives('x');
  });

  it('leaves the terminal running when the panels around it fail', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    // The header counts the files, and the footer shows the model, which React cannot do with an object.
    const spoil = (message) =>
      String(message).replace('"filesTouched":[]', '"filesTouched":null').replace('"model":null', '"model":{}');
    const spoilSession = (page) =>
      page.routeWebSocket(/socket\.io/, (near) => {
        near.connectToServer().onMessage((message) => near.send(spoil(message)));
      });
    const window = await browser.open(belay, { prepare: spoilSession });
    await window.stage.getByText('This panel failed').waitFor();
    expect(await window.page.getByText('This panel failed').count()).toBe(2);

    await stub.write('still drawn');
    await window.shows('still drawn');
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(browser.faults.splice(0)).not.toEqual([]);
  });
});
