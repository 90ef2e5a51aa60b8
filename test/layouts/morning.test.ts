import fs from 'node:fs';
import { ChangesTab } from '../review/changes-tab';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { appKeys, settles } from '../rig/window';
import { fromPalette, Panes } from './panes';

const TASKS = ['Fix the login', 'Add a total to the cart', 'Update the manual'];

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

describeInBrowser("a morning's work", (browser) => {
  it('needs no mouse: start three tasks, split, jump to the waiting one, answer, review, close', async () => {
    await belay.call('projects.add', { path: belay.project });
    await belay.call('settings.set', { key: 'sessions.defaultProvider', value: 'stub' });
    const window = await browser.open(belay, { viewport: { width: 1700, height: 800 } });
    const { page, keyboard, dialog } = window;
    const panes = new Panes(window);
    const press = (key) => keyboard.press(appKeys(key));
    await window.stage.getByRole('button', { name: 'New session' }).waitFor();

    // Three tasks, each in a worktree of its own.
    const agents = [];
    for (const task of TASKS) {
      await press('g');
      await dialog.locator('textarea:focus').waitFor();
      await keyboard.insertText(task);
      await keyboard.press('Enter');
      const agent = await stubs.next();
      expect(agent.argv).toEqual(['--', task]);
      await agent.write(`\x1b]2;${task}\x07thinking`);
      await belay.until(agent, { state: 'busy' });
      await panes.are(`${task}*`);
      agents.push(Object.assign(agent, { name: task }));
    }
    const [login, cart, manual] = agents;
    expect(new Set(agents.map(({ cwd }) => cwd)).size).toBe(3);

    // Two of them side by side.
    await press('\\');
    await panes.are(manual.name, 'Empty pane*');
    await keyboard.type('login\n');
    await panes.are(manual.name, `${login.name}*`);

    // The third asks something, out of sight.
    await cart.show('Allow writing cart.js? (y/n)');
    await window.needsYou.getByText('Allow writing cart.js?').waitFor();
    await press('u');
    await panes.are(manual.name, `${cart.name}*`);
    await panes.shows(cart.name, 'Allow writing cart.js?');
    await keyboard.press('y');
    await cart.receives('y');
    await cart.show('thinking');
    await belay.until(cart, { state: 'busy' });
    fs.writeFileSync(`${cart.cwd}/cart.js`, 'const total = 0;\n');
    await cart.write('\x1b[?2004h\r\n> ');
    await belay.until(cart, { state: 'ready' });
    await window.needsYou.waitFor({ state: 'detached' });

    // Its change is read, and a comment goes back to it.
    await press('c');
    const changes = new ChangesTab(window);
    await changes.shows('+const total = 0;');
    await changes.diff.and(page.locator(':focus')).waitFor();
    await keyboard.press('c');
    await changes.dock.locator('textarea:focus').waitFor();
    await keyboard.type('Sum the items\n');
    await changes.comments.getByText('Sum the items', { exact: true }).waitFor();
    await window.shot('morning');
    await fromPalette(window, 'Send the review comments');
    await dialog.getByText('Sum the items').waitFor();
    await dialog.locator('select:focus').waitFor();
    await keyboard.press('Enter');
    await cart.when(({ input }) => /cart\.js[^]*Sum the items[^]*\r/.test(input));
    await cart.show('thinking');
    await belay.until(cart, { state: 'busy' });
    await cart.show('> ');
    await belay.until(cart, { state: 'ready' });
    await fromPalette(window, 'Mark all as reviewed');
    await window.toast('Marked 1 file as reviewed').waitFor();
    expect((await belay.json('diff', cart.id, '--unreviewed')).files).toEqual([]);
    await press('d');

    // Each is closed, the two that still work after a question.
    await panes.are(manual.name, `${cart.name}*`);
    await press('w');
    for (const { name } of [manual, login]) {
      await panes.are(`${name}*`);
      await press('w');
      await dialog.getByRole('button', { name: 'Cancel' }).and(page.locator(':focus')).waitFor();
      await keyboard.press('Tab');
      await keyboard.press('Enter');
    }
    await window.stage.getByRole('heading', { name: 'No session is running' }).waitFor();
    await settles(async () => (await belay.json('ls')).length, 0);
    expect([login.input, manual.input]).toEqual(['', '']);
  });
});
