import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

let belay, stubs;
beforeEach(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  await belay.call('projects.add', { path: belay.project });
});
afterEach(() => belay.dispose());

const git = (...args) => belay.user.git(belay.project, ...args);
const focus = ({ page }) => page.evaluate(() => dispatchEvent(new Event('focus')));
const create = async (branch) => (await belay.call('worktrees.create', { project: belay.project, branch })).worktree;

function commit(folder, file, text, options) {
  belay.user.write(`${folder}/${file}`, text, options);
  belay.user.git(folder, 'add', '.');
  belay.user.git(folder, 'commit', '-m', `Write ${file}`);
}

describeInBrowser('worktrees', (browser) => {
  it('opens one with carried work, asks about its setup, and runs a private script', async () => {
    commit(belay.project, '.belay/setup', '#!/bin/sh\necho Preparing\nexit 3\n', { executable: true });
    commit(belay.project, '.belay/teardown', '#!/bin/sh\necho \u202eeyb\n', { executable: true });
    belay.user.write('shop/notes.txt', 'one\ntwo\n');
    const window = await browser.open(belay);
    const { dialog, stage } = window;
    await window.checkout('main').waitFor();
    await window.keyboard.press(`${APP}+g`);
    await dialog.getByLabel('First prompt').fill('Fix login');
    await dialog.getByRole('combobox', { name: 'Base' }).fill('nowhere');
    await dialog.getByLabel('Carry uncommitted work').check();
    await window.submit('Start');
    await window.refusal('nowhere');
    await window.shot('new-worktree');
    await dialog.getByRole('combobox', { name: 'Base' }).fill('main');
    await window.submitAndClose('Start');

    await window.checkoutShows('fix-login', '+2');
    await window.shows('echo Preparing');
    await window.shot('script-question');
    await stage.getByRole('button', { name: 'Run', exact: true }).click();
    await stage.getByRole('button', { name: 'Continue' }).click();
    const stub = await stubs.next();
    const { env } = stub;
    await stub.show('> ');
    await stub.receives('Fix login');
    expect(await window.footer.innerText()).toMatch(new RegExp(`fix-login\\s+\\+2\\s+${env.BELAY_WORKTREE_PORT}\\s`));

    await window.chooseForCheckout('fix-login', 'Run');
    const [run, teardown] = ['Run', 'Teardown'].map((name) => dialog.getByRole('region', { name }));
    await teardown.getByText('echo ‹U+202E›eyb').waitFor();
    await run.getByRole('button', { name: 'Write a private one' }).click();
    await run.getByRole('textbox').fill('echo Serving on $BELAY_WORKTREE_PORT; cat');
    await window.shot('scripts');
    await window.submit('Save');
    await run.getByText('private', { exact: true }).waitFor();
    await window.submit('Approve this content');
    await teardown.getByText('approved', { exact: true }).waitFor();
    await window.submitAndClose('Close');
    await window.keyboard.press(`${APP}+e`);
    await window.shows(`Serving on ${env.BELAY_WORKTREE_PORT}`);
    expect(await stage.getByRole('link').getAttribute('href')).toBe(`http://localhost:${env.BELAY_WORKTREE_PORT}`);
    await window.shot('run');
  });

  it('commits and pushes, hands a conflict to the agent, and lands a squash over a busy one', async () => {
    git('clone', '--bare', '.', '../origin.git');
    git('remote', 'add', 'origin', `${belay.user.home}/origin.git`);
    const stub = await stubs.openReady({ name: 'api', worktree: { branch: 'cart' } });
    const window = await browser.open(belay);
    const { dialog } = window;
    belay.user.write(`${stub.cwd}/README.md`, 'ours\n');
    await focus(window);
    await window.checkoutShows('cart', '+1 −1');
    await window.chooseForCheckout('cart', 'Commit…');
    await dialog.getByLabel('Message').fill('Reword');
    await window.submitAndClose('Commit');
    await window.chooseForCheckout('cart', 'Push');
    await window.toast('Pushed to origin/cart').waitFor();

    commit(belay.project, 'README.md', 'theirs\n');
    await window.checkoutShows('cart', '↑1 ↓1');
    await window.chooseForCheckout('cart', 'Update from base');
    await window.refusal('README.md');
    await window.submitAndClose('Close');
    await window.keyboard.press(`${APP}+m`);
    await window.refusal('It conflicts with main in README.md');
    expect(await dialog.getByRole('button', { name: 'Land and clean up' }).isDisabled()).toBe(true);
    await window.shot('land-conflict');
    await window.submitAndClose('Ask “api” to resolve it');
    await stub.receives('conflicts with "main"');
    await stub.report({ type: 'promptSubmitted' });
    await stub.show('thinking');

    await stub.run('git merge main');
    await window.checkout('cart').getByText('merging').waitFor();
    commit(stub.cwd, 'README.md', 'both\n');
    await window.checkoutShows('cart', '↑2');
    await window.chooseForCheckout('cart', 'Land and clean up…');
    await dialog.getByText('In mid-turn here: api').waitFor();
    await dialog.getByLabel('How').selectOption('squash');
    await dialog.getByLabel('Message').fill('Add the cart');
    await window.shot('land-busy');
    await window.submitAndClose('Land anyway');
    await window.toast('Landed cart on main').waitFor();
    await window.checkout('cart').waitFor({ state: 'detached' });
    expect(git('log', '--format=%s')).toBe('Add the cart\nWrite README.md\nStart');
    expect(belay.user.read('shop/README.md')).toBe('both\n');
  });

  it('lists those made elsewhere, and removes, discards, restores and cleans up without losing work', async () => {
    const outside = `${belay.user.home}/outside`;
    git('worktree', 'add', '-b', 'outside', outside);
    belay.user.write('outside/idea.txt', 'precious\n'.repeat(1500));
    const done = await create('done');
    commit(done.path, 'done.txt', 'done\n');
    git('merge', '--no-ff', 'done');
    fs.rmSync((await create('a-very-long-branch/whose-folder-was-deleted')).path, { recursive: true });
    const locked = await create('locked');
    git('worktree', 'lock', locked.path);
    const window = await browser.open(belay);
    const { dialog } = window;
    await focus(window);
    await window.checkoutShows('a-very-long-branch/whose-folder-was-deleted', 'unreadable');
    await window.checkoutShows('done', 'merged');
    await window.checkoutShows('outside', '+1.5K ↓2');

    await window.chooseForCheckout('outside', 'Remove…');
    await dialog.getByText('idea.txt').waitFor();
    await window.shot('remove');
    await window.submitAndClose('Save the work and remove');
    expect(fs.existsSync(outside)).toBe(false);
    await window.toast('Removed outside').getByRole('button', { name: 'Undo' }).click();
    await window.checkoutShows('outside', '+1.5K ↓2');

    await window.chooseForCheckout('outside', 'New shell here');
    await window.shows('$');
    await window.keyboard.type('cd ~/shop\n');
    await settles(
      () => window.footer.innerText(),
      (text) => /main\s+~\/shop/.test(text),
    );
    belay.user.link('ssh', '/bin/cat');
    await window.keyboard.type('ssh\n');
    await window.footer.getByText('The folder is unknown inside ssh').waitFor();
    await window.checkout('outside').getByRole('button', { name: 'Checkout actions' }).click();
    await window.shot('checkouts');
    await window.page.getByRole('menuitem', { name: 'Discard…' }).click();
    await window.submitAndClose('Discard');
    await window.sidebar.getByRole('button', { name: '1 worktree is merged' }).click();
    await window.checkout('done').waitFor({ state: 'detached' });
    await window.chooseForCheckout('locked', 'Remove…');
    await window.submit('Remove');
    await window.refusal('locked');
    await window.submitAndClose('Remove anyway');

    await window.project('shop').getByRole('button', { name: 'Project actions' }).click();
    await window.page.getByRole('menuitem', { name: 'Removed worktrees…' }).click();
    const restore = dialog.getByRole('listitem', { name: 'outside' }).getByRole('button');
    await restore.waitFor();
    await window.shot('removed');
    await restore.click();
    await window.checkoutShows('outside', '+1.5K ↓2');
  });

  it('offers none in a plain folder, and insists on one in a bare repository', async () => {
    git('clone', '--bare', '.', '../bare.git');
    for (const path of [`${belay.user.home}/bare.git`, belay.user.folder('notes')])
      await belay.call('projects.add', { path });
    const window = await browser.open(belay);
    const choice = window.dialog.getByLabel('In a new worktree');
    const project = window.dialog.getByLabel('Project');
    await window.project('shop').getByRole('button', { name: 'New session' }).click();
    await choice.check();
    await project.selectOption('~/notes');
    await window.submitAndClose('Start');
    expect((await stubs.next()).cwd).toBe(`${belay.user.home}/notes`);

    await window.keyboard.press(`${APP}+n`);
    await project.selectOption('~/bare.git');
    expect([await choice.isChecked(), await choice.isDisabled()]).toEqual([true, true]);
    await window.dialog.getByRole('textbox', { name: 'Branch' }).fill('first');
    await window.submitAndClose('Start');
    await window.checkout('first').getByRole('listitem').waitFor();
  });
});
