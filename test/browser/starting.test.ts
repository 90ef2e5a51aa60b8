import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

const ACME = `export default {
  apiVersion: 1, id: 'acme', name: 'Acme', binaries: ['acme'], install: { command: 'npm install -g acme' },
  setup: () => ({ spawn: { accepts: ['effort'], launch: () => ({ args: [] }) } }),
}`;

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  belay.dropPlugin('acme.mjs', ACME);
});
afterEach(() => belay.dispose());

describeInBrowser('starting work', (browser) => {
  it('lists the agents on the first run, finds one that is installed later, and opens a shell', async () => {
    const window = await browser.open(belay);
    const agent = (name) => window.stage.getByRole('listitem').filter({ hasText: name });
    expect(await agent('Stub').innerText()).toContain('1.2.3');
    expect(await agent('Acme').innerText()).toMatch(/Not installed\s+npm install -g acme/);

    belay.user.link('acme', '/bin/sh');
    await window.stage.getByRole('button', { name: 'Check again' }).click();
    await agent('Acme').getByText('Installed', { exact: true }).waitFor();

    await window.stage.getByRole('button', { name: 'New shell' }).click();
    await window.shows('$');
    await window.keyboard.type('echo $((6 * 7))\n');
    await window.shows('42');
    await window.cardShows('Shell', 'Quiet?');
  });

  it('adds a project by keyboard, and says why a path will not do', async () => {
    const notes = belay.user.folder('work/my notes');
    belay.user.folder('work/archive');
    const window = await browser.open(belay);
    await window.keyboard.press(`${APP}+o`);
    const [path, options] = [window.dialog.getByRole('combobox'), window.dialog.getByRole('option')];
    await settles(() => options.allTextContents(), ['shopgit', 'work']);

    await window.keyboard.type('nowhere\n');
    expect(await window.dialog.getByRole('alert').innerText()).toContain('nowhere');
    await path.fill('~/wo');
    for (const key of ['ArrowDown', 'Enter']) await window.keyboard.press(key);
    await settles(() => options.allTextContents(), ['archive', 'my notes']);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await window.keyboard.press(key);
    expect(await path.inputValue()).toBe('~/work/my notes/');
    await window.keyboard.press('Enter');

    await window.project('my notes').waitFor();
    expect(await belay.call('projects.list', {})).toMatchObject([{ path: notes, open: true }]);
  });

  it('offers what each provider accepts, and starts it at the size of the pane', async () => {
    await belay.call('projects.add', { path: belay.project });
    const window = await browser.open(belay);
    await window.project('shop').getByRole('button', { name: 'New session' }).click();
    const { dialog } = window;
    await dialog.getByLabel('In a new worktree').waitFor();
    const fieldsOf = async (name) => {
      await dialog.getByRole('radio', { name }).check();
      const labels = await dialog.locator('label:not(:has([type=radio]))').allInnerTexts();
      return labels.map((label) => label.split('\n')[0]);
    };
    expect(await fieldsOf('Acme')).toEqual([
      'Project',
      'In a new worktree',
      'Effort',
      'Name',
      'Extra arguments',
      'Confine to the checkout',
    ]);
    expect(await fieldsOf('Shell')).toEqual([
      'Project',
      'In a new worktree',
      'Name',
      'Command',
      'Confine to the checkout',
    ]);
    expect(await fieldsOf('Stub')).toEqual([
      'First prompt',
      'Project',
      'In a new worktree',
      'Model',
      'Mode',
      'Name',
      'Extra arguments',
      'Skip permissions',
      'Confine to the checkout',
    ]);

    await dialog.getByRole('combobox', { name: 'Model' }).fill('large');
    await dialog.getByRole('combobox', { name: 'Mode', exact: true }).selectOption('plan');
    await dialog.getByLabel('Name').fill('api');
    await dialog.getByLabel('Extra arguments').fill(`--note 'two words' $HOME`);
    await dialog.getByLabel('Skip permissions').check();
    await dialog.getByLabel('First prompt').fill('fix it');
    await window.keyboard.press('Enter');

    const stub = await stubs.next();
    const startedAt = stub.size;
    expect(stub.argv).toEqual(['--model', 'large', '--note', 'two words', '$HOME', '--', 'fix it']);
    await window.card('api').getByRole('img', { name: 'Skips permissions' }).waitFor();
    expect(await window.page.getByRole('contentinfo').innerText()).toMatch(/large\s+plan\s+main\s+~\/shop/);
    await window.terminalHasFocus();
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(stub.size).toBe(startedAt);
    expect(await window.isFilledBy(startedAt)).toBe(true);
  });

  it('keeps what was typed when a session is refused, and leaves no card', async () => {
    await belay.call('projects.add', { path: belay.project });
    const window = await browser.open(belay);
    await window.keyboard.press(`${APP}+n`);
    const { dialog } = window;
    const refusal = async (pattern) => {
      await dialog.getByRole('button', { name: 'Start' }).click();
      await dialog.getByRole('alert').filter({ hasText: pattern }).waitFor();
    };
    await dialog.getByLabel('First prompt').fill('a long thought');
    await dialog.getByLabel('Extra arguments').fill('"unclosed');
    await refusal(/quote.*Extra arguments/);
    await dialog.getByLabel('Extra arguments').fill('--verbose');
    await dialog.getByRole('radio', { name: 'Acme' }).check();
    await refusal(/acme is not on PATH.*npm install -g acme/);
    await dialog.getByRole('radio', { name: 'Stub' }).check();
    fs.renameSync(belay.project, `${belay.project}-moved`);
    await refusal(belay.project);
    expect(await belay.call('sessions.list', { all: true })).toEqual([]);

    fs.renameSync(`${belay.project}-moved`, belay.project);
    await dialog.getByRole('button', { name: 'Start' }).click();
    expect((await stubs.next()).argv).toEqual(['--verbose', '--', 'a long thought']);
  });

  it('folds a project, closes it after asking, and reopens it with its cards', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    const shop = window.project('shop');
    await shop.getByRole('button', { name: 'shop' }).click();
    await stub.show('Allow this?');
    await shop.getByRole('img', { name: 'A session in here needs you' }).waitFor();
    expect(await window.card('api').count()).toBe(0);
    await window.needsYou.getByRole('button').click();
    await window.card('api').waitFor();

    await shop.getByRole('button', { name: 'Project actions' }).click();
    await window.page.getByRole('menuitem', { name: 'Close project' }).click();
    await window.dialog.getByRole('button', { name: 'Close project' }).click();
    await window.stage.getByRole('heading', { name: 'Welcome to Belay' }).waitFor();

    await window.sidebar.getByRole('button', { name: 'Closed projects' }).click();
    await window.sidebar.getByRole('button', { name: 'shop Reopen' }).click();
    await window.cardShows('api', 'Parked');
  });
});
