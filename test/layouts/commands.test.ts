import fs from 'node:fs';
import { ChangesTab } from '../review/changes-tab';
import { Reviewer, stubTurn } from '../review/reviewer';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { appKeys, settles } from '../rig/window';
import { fromPalette } from './panes';

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

describeInBrowser("the window's commands", (browser) => {
  it("do what a panel's buttons do, and only while that panel shows", async () => {
    const shop = new Reviewer(belay, belay.project);
    shop.commit({ 'notes.md': '# Notes\n' });
    const stub = await stubs.openReady({ name: 'api' });
    await stubTurn(belay, stub, () => shop.write({ 'notes.md': '# Plans\n' }));
    const window = await browser.open(belay, { viewport: { width: 1400, height: 700 } });
    const { keyboard, dialog } = window;
    const changes = await ChangesTab.open(window);

    await changes.scope('Turn');
    await changes.says('1 file');
    await fromPalette(window, 'Show diffs in two columns');
    await changes.dock.getByRole('button', { name: 'Side by side', pressed: true }).waitFor();
    await fromPalette(window, 'Revert the turn on show');
    await settles(() => fs.readFileSync(`${belay.project}/notes.md`, 'utf8'), '# Notes\n');

    await fromPalette(window, 'notes.md');
    await changes.dock.getByRole('heading', { name: 'Notes' }).waitFor();
    await fromPalette(window, 'Switch between source');
    await changes.button('Show it rendered').waitFor();
    await fromPalette(window, 'Switch between source');
    await changes.button('Show the source').waitFor();
    await fromPalette(window, "Insert the open file's path");
    await stub.when(({ input }) => input.includes('notes.md'));

    await keyboard.press(appKeys('d'));
    await changes.dock.waitFor({ state: 'detached' });
    await window.sidebar.getByRole('button', { name: 'More' }).click();
    await window.shot('foot');
    await window.page.getByRole('menuitem', { name: 'Search everything' }).click();
    await dialog.getByRole('option', { name: 'Add preset' }).waitFor();
    expect(await dialog.getByRole('option', { name: /open file|turn on show/ }).count()).toBe(0);
    await keyboard.press('Escape');

    const rows = (buttons) => new Set(buttons.map((button) => button.getBoundingClientRect().top)).size;
    expect(await window.sidebar.locator('footer button').evaluateAll(rows)).toBe(1);
  });

  it.each([
    ['Linux x86_64', 'Ctrl+Alt+Q'],
    ['MacIntel', '⌃⌥⌘Q'],
  ])(
    'take no keys on %s that another command, an agent, the browser or the desktop has',
    async (platform, accounts) => {
      const pretend = (value) => Object.defineProperty(navigator, 'platform', { value });
      const window = await browser.open(belay, { prepare: (page) => page.addInitScript(pretend, platform) });
      await window.sidebar.getByRole('button', { name: 'More' }).click();
      await window.page.getByRole('menuitem', { name: 'Keyboard shortcuts' }).click();
      await window.dialog.getByRole('button', { name: accounts, exact: true }).waitFor();

      const noted = window.dialog.getByRole('listitem').filter({ has: window.page.getByRole('status') });
      // Ctrl+K goes to an agent while a prompt is being written, and the list says so.
      expect(await noted.evaluateAll((rows) => rows.map((row) => row.ariaLabel))).toEqual(
        platform === 'MacIntel' ? [] : ['Search everything'],
      );
    },
  );
});
