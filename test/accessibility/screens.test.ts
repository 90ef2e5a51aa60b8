import { ClaudeCode } from '../rig/agents/claude-code';
import { Cursor } from '../rig/agents/cursor';
import { violationsOn } from '../rig/axe';
import { Belay } from '../rig/belay';
import { Browser, CHROMIUM } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { describeWith, itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';
import { APP, EDIT, LINK } from '../rig/window';
import { crowd } from './crowded-belay';
import { damageOn, HTML, LONG, RTL } from './titles';

const [WHOLE, STAGE, DOCK, DIALOG, MENU] = ['html', 'main', 'aside', '[role=dialog]', '[role=menu]'];

let belay, stubs, claude, sessions, window, page;

const button = (name, within = 'body') => page.locator(within).getByRole('button', { name }).first();
const click = (name, within) => button(name, within).click();
const shows = (text, within = 'body') => page.locator(within).getByText(text).first().waitFor();
const choose = (name) => page.getByRole('menuitem', { name }).click();
const press = (keys) => page.keyboard.press(keys);

async function command(title) {
  await press(`${LINK}+k`);
  await page.locator('[cmdk-input]:focus').fill(title);
  await page.locator('[cmdk-item]').getByText(title, { exact: true }).first().click();
  await page.locator(`${DIALOG} [cmdk-input]`).waitFor({ state: 'detached' });
}

async function goTo(which) {
  await belay.call('sessions.focus', { session: sessions[which].id });
  await page.locator(`[data-card="${sessions[which].id}"][aria-current=true]`).waitFor();
}

async function faultsIn(within) {
  await page.locator(within).first().waitFor();
  await page.locator(within).getByText('Loading…').first().waitFor({ state: 'detached' });
  return [...(await violationsOn(page, within)), ...(await damageOn(page, within))];
}

/** A test that takes the steps, and then judges a part of the window. Each starts where the last one ended. */
const screenTest =
  (test) =>
  (name, within, ...steps) =>
    test(name, async () => {
      for (const step of steps) await step();
      const faults = await faultsIn(within);
      await window.shot(`screen-${name.replace(/\W+/g, '-')}`);
      expect(faults).toEqual([]);
    });

const screen = screenTest(it);
/** A dialog that `npm test` has no time for. Once it is closed, it has left nothing that a later test needs. */
const minorScreen = screenTest(itLong);

const run = (title) => () => command(title);
const dialogsOf = (...titles) => titles.forEach((title) => screen(title, DIALOG, run(title)));
const minorDialogsOf = (...titles) => titles.forEach((title) => minorScreen(title, DIALOG, run(title)));

describeWith(
  { chromium: CHROMIUM, ...ClaudeCode.tools },
  'in both themes, axe and awkward titles find no fault in',
  () => {
    const browser = new Browser();
    beforeAll(async () => {
      belay = new Belay();
      stubs = new Stubs(belay);
      const model = await ModelServer.start();
      belay.onDispose(() => model.close());
      claude = new ClaudeCode(belay, model);
      new Cursor(belay, model);
      await browser.launch();
      ({ page } = window = await browser.open(belay, { viewport: { width: 1400, height: 900 } }));
    });
    afterEach(async () => {
      const overlay = page.locator(`${DIALOG}, ${MENU}`);
      // The first Escape may go to a tooltip.
      await eventually(async () => (await overlay.count()) === 0 || press('Escape'), 'Escape to close the overlay');
    });
    afterAll(() => browser.closeWindows().finally(() => Promise.all([browser.close(), belay.dispose()])));

    describe('an empty workspace:', () => {
      screen('the welcome', WHOLE, () => shows('Installed'));
      screen('Add project', DIALOG, run('Add project'), () => shows('shop', DIALOG));
      screen('no history', STAGE, run('History'), () => shows('No conversations yet'));
      screen('no errands', STAGE, run('Errands'));
      screen('no usage', STAGE, run('Show usage'));

      it('but both do find the faults that are put there', async () => {
        const faulty = `<button></button><p style="width: 90px; color: light-dark(#eee, #fff)">${LONG}</p><marquee>`;
        await page.evaluate(
          (html) => document.querySelector('nav').insertAdjacentHTML('beforeend', `<div id="x">${html}`),
          faulty,
        );
        const faults = (await faultsIn('#x')).join('\n');
        await page.locator('#x').evaluate((element) => element.remove());
        for (const fault of ['[dark] button-name', 'spills', 'markup']) expect(faults).toContain(fault);
        expect(faults).toContain('[light] color-contrast');
      });
    });

    describe('a crowded one:', () => {
      beforeAll(async () => void (sessions = await crowd({ belay, stubs, claude })));
      const on = (which) => () => goTo(which);

      it('which shows each title as it was given', async () => {
        for (const name of [LONG, HTML, RTL])
          await page.locator('nav').getByText(name, { exact: true }).first().waitFor();
      });
      screen('the workspace', WHOLE, on('waiting'), () => click(/^Closed/, 'nav'));
      screen('a preview', '[data-radix-popper-content-wrapper]', async () => {
        await page.locator(`[data-card="${sessions.worker.id}"]`).hover();
        await shows('Last answer');
      });
      screen('selected cards', 'nav', run('Select all cards'), () => click(/^Unread/, 'nav'));
      dialogsOf('Put the selected in a folder…');
      minorDialogsOf('Prompt the selected…', 'Close the selected…');
      screen('the rail', 'nav', run('Clear the selection'), () => press(`${APP}+;`));
      screen(
        'the palette',
        DIALOG,
        () => press(`${APP}+;`),
        () => press(`${LINK}+k`),
      );
      screen('a search', DIALOG, async () => {
        await press(`${LINK}+k`);
        await page.keyboard.type('cart');
        await page.locator(DIALOG).getByRole('option', { name: 'adds up' }).waitFor();
      });
      dialogsOf('Close session', 'Why this state?');
      minorDialogsOf('Queue a prompt…');
      screen('a toast', '[aria-label=Messages] ol', run('Push'), () => window.toast(/./).first().waitFor());

      for (const name of ['Session actions', 'Project actions', 'Checkout actions', 'Folder actions', 'More'])
        screen(name, MENU, () => click(name, 'nav'));
      screen('the menu of panes', MENU, () => click('Panes and layouts'));

      screen('a worktree’s session', WHOLE, on('worker'), () => press(`${EDIT}+f`));
      screen('the files touched', DIALOG, () => click('1 file', STAGE));
      screen('the forecast', DIALOG, () => click(/conflict/i, STAGE));
      dialogsOf('Land and clean up…');
      minorDialogsOf('Discard…', 'Remove…', 'Commit…', 'Scripts…', 'Removed worktrees…');

      screen('the last answer', DIALOG, on('agent'), run('Show last answer'), () => shows('adds up', DIALOG));
      dialogsOf('New session', 'Keyboard shortcuts');
      minorDialogsOf('New session in a worktree', 'Schedule a prompt…', 'Ask a side question…');
      minorDialogsOf(
        'Run a slash command…',
        'Change model or effort…',
        'Fork or hand over…',
        'Continue in another profile…',
      );
      minorDialogsOf('New card folder', 'Save the layout…', 'Saved layouts…', 'Quit Belay…');

      screen('the changes', DOCK, run('Review changes'), () => shows('sum', DOCK));
      screen('a comment', DOCK, async () => {
        await click(/^Line 2/, DOCK);
        await page.getByRole('textbox', { name: 'Comment' }).fill('Name it better');
        await press('Enter');
        await button('Send 1 comment', DOCK).waitFor();
      });
      screen('the comments', DIALOG, () => click('Send 1 comment', DOCK));
      minorScreen(
        'the staged commit',
        DIALOG,
        () => click('Diff actions'),
        () => choose(/^Stage all/),
        () => click('Commit 1 staged', DOCK),
      );
      screen('the diff’s menu', MENU, () => click('Diff actions'));
      for (const item of ['Keys in the diff', 'Undo a revert'])
        minorScreen(
          item,
          DIALOG,
          () => click('Diff actions'),
          () => choose(item),
        );
      screen('the turns', DOCK, run('Show turns'), () => shows('adds up', DOCK));
      screen('the files', DOCK, run('Go to file'), () => shows('cart.ts', DOCK));
      screen(
        'a file',
        DOCK,
        () => page.getByRole('option', { name: 'cart.ts' }).click(),
        () => shows('sum', DOCK),
      );
      screen('split panes', STAGE, run('Show or hide the dock'), run('Split right'), on('waiting'), run('Split down'));

      screen('the usage', STAGE, run('Show usage'), () => page.locator('main section').nth(2).waitFor());
      screen('the errands', STAGE, run('Errands'), () => shows('Check the form', STAGE));
      screen('the history', STAGE, run('History'), () => shows('adds up', STAGE));
      screen(
        'a conversation',
        DIALOG,
        () => click(/adds up/, STAGE),
        () => shows('adds up', DIALOG),
      );
      screen('the settings', STAGE, run('Settings'), () => shows('appearance.theme', STAGE));
      screen('the pull requests', STAGE, () => click('Pull requests', 'nav'));
      screen('the paired devices', STAGE, run('Paired devices'));
      minorDialogsOf('Pair a phone…');
      screen('the accounts', STAGE, run('Accounts and quota'), () => shows('Logged out', STAGE));
      for (const name of ['Add profile', 'Project defaults']) minorScreen(name, DIALOG, () => click(name, STAGE));
      minorScreen(
        'a profile’s name',
        DIALOG,
        () => click('Account actions', 'li[aria-label=work]'),
        () => choose('Rename'),
      );
      screen('the providers', STAGE, run('Providers and presets'));
      for (const name of ['Settings', 'Integrate…', 'Add preset', / lacks /])
        minorScreen(`a provider: ${name}`, DIALOG, () => click(name, STAGE));
    });
  },
);
