import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { EDIT, settles } from '../rig/window';
import { turn } from './turns';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const set = (key, value) => belay.call('settings.set', { key, value });

/** A headless browser has no desktop and no speaker, so the page keeps what it would have sent them. */
const recordOutput = (page) =>
  page.addInitScript(() => {
    Object.assign(globalThis, { desktop: [], tones: 0 });
    globalThis.Notification = class {
      static permission = 'default';
      static requestPermission = async () => (this.permission = 'granted');
      constructor(title, { body }) {
        globalThis.desktop.push(Object.assign(this, { title, body, isOpen: true }));
      }
      close() {
        this.isOpen = false;
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      globalThis.tones += 1;
      start.call(this, at);
    };
  });

const desktopOf = ({ page }) => page.evaluate(() => globalThis.desktop.map(({ title, isOpen }) => [title, isOpen]));
const iconOf = async ({ page }) => decodeURIComponent(await page.locator('link[rel=icon]').getAttribute('href'));

describeInBrowser('the window', (browser) => {
  it('notifies in one window, leads to the card, counts, and withdraws', async () => {
    await set('notifications.sound', true);
    const front = await stubs.openReady({ name: 'front' });
    const api = await stubs.openReady({ name: '<b>`api`</b>' });
    const docs = await stubs.openReady({ name: 'docs' });
    const other = await browser.open(belay, { prepare: recordOutput });
    await other.shows('>');
    const window = await browser.open(belay, { prepare: recordOutput });
    await window.page.getByRole('button', { name: 'Allow desktop notifications' }).click();

    await turn(belay, front);
    await api.show('Allow npm test?');
    await turn(belay, docs, { answer: 'The guide is rewritten. '.repeat(20) });
    await window.toast('“docs” has finished').hover();
    await window.shot('notifications');
    const waiting = '“<b>`api`</b>” is waiting for you';
    expect(await desktopOf(window)).toEqual([
      [waiting, true],
      ['“docs” has finished', true],
    ]);
    expect(await window.page.evaluate(() => globalThis.tones)).toBe(3);
    for (const each of [window, other]) await settles(() => each.page.title(), '(2) front · Belay');
    expect(await iconOf(other)).toContain('>2</text>');
    expect(await other.toast('').count()).toBe(0);

    await window.toast(waiting).getByRole('button', { name: 'Show' }).click();
    await window.shows('Allow npm test?');
    await window.page.evaluate(() => globalThis.desktop[1].onclick());
    await window.isOn('docs');
    await settles(async () => (await desktopOf(window)).map(([, isOpen]) => isOpen), [false, false]);
    await settles(() => window.toast('').count(), 0);

    const linked = await browser.blank();
    await linked.page.goto(`${(await belay.call('access.link')).url}&session=${api.id}`);
    await linked.isOn('<b>`api`</b>');
    await api.show('> ');
    await settles(() => iconOf(other), '/favicon.svg');
  });

  it('attaches a pasted image, a dropped file and picked ones, unsent and outside the checkout', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    await stub.write('\x1b[?2004h');
    const window = await browser.open(belay);
    const { page } = window;
    await window.shows('>');
    await window.terminalHasFocus();
    const pasted = () => [...stub.input.matchAll(/\x1b\[200~(\S+) \x1b\[201~/g)].map(([, file]) => file);
    const attached = (count) => stub.when(() => pasted()[count - 1]);

    await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(4, 4);
      canvas.getContext('2d');
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
    });
    await window.keyboard.press(`${EDIT}+v`);
    expect((await stub.run(`head -c 4 ${await attached(1)} | tail -c 3`)).stdout).toBe('PNG');

    const dataTransfer = await page.evaluateHandle(() => {
      const carried = new DataTransfer();
      carried.items.add(new File(['x'.repeat(1_200_000)], 'screen shot é.png', { type: 'a/b,c' }));
      return carried;
    });
    await page.dispatchEvent('.xterm-screen', 'dragover', { dataTransfer });
    await window.shot('drop');
    await page.dispatchEvent('.xterm-screen', 'drop', { dataTransfer });
    expect(await attached(2)).toMatch(/screen-shot-é\.png$/);
    expect(fs.readFileSync(pasted()[1], 'utf8')).toBe('x'.repeat(1_200_000));

    const pick = async (...names) => {
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: 'Attach files' }).click();
      await (await chooser).setFiles(names.map((name) => belay.user.write(name, name)));
    };
    await pick('one.txt', 'two.txt');
    await attached(4);
    expect(pasted().map((file) => file.split('-').at(-1))).toEqual(['pasted.png', 'é.png', 'one.txt', 'two.txt']);
    expect(stub.input).not.toMatch(/[\r\n]/);
    expect(belay.user.git(belay.project, 'status', '--porcelain', '--ignored')).toBe('');

    await stub.show('Allow it?');
    await window.cardShows('api', 'Waiting');
    await pick('three.txt');
    await window.toast(/three\.txt, but its path was not pasted.*shows a dialog/).waitFor();
    expect(pasted()).toHaveLength(4);
  });

  it('shows the guard, memory and ports, and resumes a parked agent on a click', async () => {
    const front = await stubs.openReady({ name: 'front' });
    const idle = await stubs.openReady({ name: 'idle' });
    await idle.report({ type: 'conversationChanged', conversationId: 'one' });
    await turn(belay, idle);
    await front.spawn(`exec node -e "require('net').createServer().listen(0, '127.0.0.1')"`);
    await set('resources.parkIdleMinutes', 0.01);
    const window = await browser.open(belay);
    await settles(
      () => window.card('front').innerText(),
      (text) => /\d+ MB\s+:\d+/.test(text),
    );

    await window.chooseFromMenu('front', 'Turn the key guard on');
    await window.card('front').getByRole('img', { name: 'The key guard is on' }).waitFor();
    await window.cardShows('idle', 'Parked');
    await window.terminal.click();
    await window.keyboard.press('Control+c');
    await window.terminal.getByText('The key guard held back Ctrl+C.').waitFor();
    await window.shot('guard-and-resources');
    await window.keyboard.press('Escape');
    await front.receives('\x1b');
    expect(front.input).toBe('\x1b');

    await window.select('idle');
    expect((await stubs.next(idle)).argv).toEqual(['--resume', 'one']);
  });
});
