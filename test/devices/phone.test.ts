import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
import { expectAccessible } from '../rig/axe';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { settles } from '../rig/window';
import { HttpsProxy, OPENSSL } from './https-proxy';

const PHONE = {
  viewport: { width: 390, height: 760 },
  isMobile: true,
  hasTouch: true,
  userAgent: 'Mozilla/5.0 (Linux; Android 15) Chrome/140.0.0.0 Mobile',
  ignoreHTTPSErrors: true,
};

let belay;
beforeEach(() => void (belay = new Belay()));
afterEach(() => belay.dispose());

const button = (within, name) => within.getByRole('button', { name, exact: true });
const tab = ({ page }, name) => page.getByRole('tab', { name });
const enter = ({ page }, name) => page.getByRole('listitem', { name, exact: true }).getByRole('button').first().tap();
const isUnpaired = ({ page }) => page.getByRole('heading', { name: 'This device is not paired' }).waitFor();

describeInBrowser(
  'a phone',
  (browser) => {
    async function pairedPhone() {
      const proxy = await HttpsProxy.to(belay);
      await belay.call('settings.set', { key: 'terminal.renderer', value: 'dom' });
      const { url } = await belay.json('pair', '--origin', proxy.origin);
      const phone = await browser.blank(PHONE);
      await phone.page.goto(url);
      return { phone, url };
    }

    it("pairs through a proxy, approves the real Claude Code's command, replies, reads the diff and is revoked", async () => {
      const model = await ModelServer.start();
      belay.onDispose(() => model.close());
      const claude = new ClaudeCode(belay, model);
      await belay.open({ provider: 'shell', name: 'Build <b>log</b>' });
      const session = await claude.open({
        name: 'Prices',
        prompt: '@bash(echo tax=20 > tax.ini) @say(Added the tax.)',
      });
      const { phone, url } = await pairedPhone();
      const { page, needsYou } = phone;

      const yes = button(needsYou, 'Yes');
      await yes.waitFor();
      expect(await needsYou.innerText()).toContain('echo tax=20 > tax.ini');
      expect(await page.getByRole('main').getByRole('heading', { level: 2 }).allInnerTexts()).toEqual([
        'Needs you\n1',
        'shop\n1',
      ]);
      await page.getByText('Build <b>log</b>').waitFor();
      expect(page.url()).toBe(url.split('#')[0]);
      await phone.shot('phone-list');
      await expectAccessible(page);
      await enter(phone, 'Prices');
      await page.getByRole('textbox').waitFor();
      await phone.shot('phone-asking');
      await expectAccessible(page);
      await page.goBack();
      expect(fs.existsSync(`${belay.project}/tax.ini`)).toBe(false);
      await yes.tap();
      await belay.until(session, { state: 'ready', turns: 1 });
      expect(belay.user.read(`${belay.project}/tax.ini`)).toBe('tax=20\n');

      await enter(phone, 'Prices');
      await page.getByText('Added the tax.', { exact: true }).waitFor();
      await page.getByRole('textbox').fill('@say(Nothing is left.)');
      await button(page, 'Send').tap();
      await page.getByText('Nothing is left.', { exact: true }).waitFor();
      await belay.until(session, { turns: 2, unread: false });
      await phone.shot('phone-turns');
      await expectAccessible(phone.page);
      await tab(phone, 'Changes').tap();
      await page.getByRole('tabpanel').getByText('tax=20').waitFor();
      await phone.shot('phone-changes');
      await expectAccessible(phone.page);
      await tab(phone, 'Terminal').tap();
      await phone.shows('Nothing is left.');
      await phone.shot('phone-terminal');
      await expectAccessible(phone.page);
      expect(await phone.toasts.getByRole('listitem').allInnerTexts()).toEqual([]);

      expect(await belay.call('devices.list')).toMatchObject([{ name: 'Android', connected: true }]);
      await belay.json('device', 'revoke', 'Android');
      await isUnpaired(phone);
      await page.goto(url);
      await page.getByRole('alert').filter({ hasText: 'This link has been used' }).waitFor();
      await phone.shot('phone-revoked');
      await expectAccessible(phone.page);
    });

    it("types with the key bar and leaves the desktop's size, also in a narrow window of the owner's", async () => {
      const stub = await new Stubs(belay).openReady({ name: 'Stub' });
      const size = { cols: 120, rows: 50 };
      const desktop = (await belay.connect()).view(stub.id, { size, claim: true });
      await stub.when(() => stub.size.cols === size.cols);
      await belay.call('settings.set', { key: 'terminal.renderer', value: 'dom' });
      const phone = await browser.blank(PHONE);
      await phone.page.goto((await belay.call('access.link')).url);
      await enter(phone, 'Stub');
      await phone.shows('>');

      const keys = phone.page.getByRole('group', { name: 'Keys' });
      for (const name of ['Esc', 'Tab', 'Shift+Tab', 'Up arrow', 'Ctrl+U', 'Enter']) await button(keys, name).tap();
      await phone.terminalHasFocus();
      await phone.keyboard.type('hi');
      await stub.write('\x1b[?1h\x1b[?1049happlication');
      await phone.shows('application');
      for (const name of ['Left arrow', 'PgUp']) await button(keys, name).tap();
      await stub.receives('\x1b\t\x1b[Z\x1b[A\x15\rhi\x1bOD\x1b[5~');
      expect(stub.size).toEqual(size);
      expect(desktop.events.filter(({ type }) => type === 'control')).toEqual([{ type: 'control', held: true }]);

      const screen = phone.page.locator('.xterm').locator('..');
      const touch = await phone.page.context().newCDPSession(phone.page);
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 340, y: 300 }] });
      for (const x of [300, 200, 100])
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: 300 }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await settles(
        () => screen.evaluate(({ scrollLeft }) => scrollLeft),
        (panned) => panned > 100,
      );

      await phone.page.reload();
      await button(phone.page, 'Back to the list').tap();
      await phone.page.getByRole('region', { name: 'shop' }).waitFor();
    });

    itLong('is paired and revoked from the window', async () => {
      const proxy = await HttpsProxy.to(belay);
      const window = await browser.open(belay);
      await button(window.sidebar, 'Paired devices').click();
      await window.stage.getByText('No device is paired').waitFor();
      await window.shot('devices-empty');
      await button(window.stage, 'Pair a phone…').click();
      const origin = window.dialog.getByLabel('Address of your tunnel or proxy');
      await origin.fill('http://phone.localhost');
      await window.dialog.getByLabel('Name of the device').fill('<i>Work</i> phone');
      await window.submit('Show the code');
      await window.refusal('must be https://');
      await window.shot('devices-origin');
      await expectAccessible(window.page);
      await origin.fill(proxy.origin);
      await window.submit('Show the code');
      await window.dialog.getByRole('img', { name: 'QR code' }).waitFor();
      await window.shot('devices-code');
      await expectAccessible(window.page);

      // A tablet gets the phone's screens too.
      const tablet = await browser.blank({ ...PHONE, viewport: { width: 820, height: 600 } });
      await tablet.page.goto(await window.dialog.locator('code').innerText());
      await tablet.page.getByText('Start one on your computer').waitFor();
      await window.dialog.getByText('“<i>Work</i> phone” is paired.').waitFor();
      await window.keyboard.press('Escape');
      const row = window.stage.getByRole('listitem', { name: '<i>Work</i> phone' });
      await row.getByText('Connected').waitFor();
      await window.shot('devices-list');
      await expectAccessible(window.page);
      await button(row, 'Revoke').click();
      await window.submitAndClose('Revoke');
      await isUnpaired(tablet);
      await window.stage.getByText('No device is paired').waitFor();
    });

    itLong('comes back after a restart of the host, and resumes a session that has ended', async () => {
      const stubs = new Stubs(belay);
      const stub = await stubs.openReady({ name: 'Stub' });
      const { phone } = await pairedPhone();
      await enter(phone, 'Stub');
      await phone.shows('>');
      await belay.json('stop');
      await phone.banner.filter({ hasText: 'Check your network' }).waitFor();
      await phone.shot('phone-lost');
      await expectAccessible(phone.page);
      await belay.start();
      await phone.banner.waitFor({ state: 'detached' });
      stub.exit(3);
      const resume = phone.page.getByRole('button', { name: /^Resume/ }).first();
      await resume.waitFor();
      await phone.shot('phone-ended');
      await expectAccessible(phone.page);
      await resume.tap();
      await (await stubs.next(stub)).write('back again');
      await phone.shows('back again');
    });
  },
  { ...ClaudeCode.tools, openssl: OPENSSL },
);
