import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Codex } from '../rig/agents/codex';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { APP } from '../rig/window';

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  belay.onDispose(() => model.close());
});
afterEach(() => belay.dispose());

describeInBrowser(
  'the real Claude Code and Codex, side by side',
  (browser) => {
    it('start in two new worktrees with no trust question, each edit a file, and one is landed', async () => {
      const [claude, codex] = [new ClaudeCode(belay, model), new Codex(belay, model)];
      await belay.call('projects.add', { path: belay.project });
      const window = await browser.open(belay);
      const { dialog } = window;
      await window.checkout('main').waitFor();

      // Nothing here answers a trust question, so one would keep its agent from ever being ready.
      const start = async (agent, label, branch) => {
        await window.keyboard.press(`${APP}+g`);
        await dialog.getByRole('radio', { name: label }).check();
        await dialog.getByRole('combobox', { name: 'Mode', exact: true }).selectOption(agent.asking.mode);
        await dialog.getByRole('textbox', { name: 'Branch' }).fill(branch);
        await dialog.getByLabel('Name').fill(label);
        await window.submitAndClose('Start');
        return belay.call('sessions.show', { session: label });
      };
      const edit = async (agent, session, file) => {
        await belay.until(session, { state: 'ready' });
        await agent.submit(session, `@write(${session.cwd}/${file})`);
        await agent.allow(session);
        await belay.until(session, { state: 'ready', turns: 1 });
      };
      const cart = await start(claude, 'Claude Code', 'cart');
      const search = await start(codex, 'Codex', 'search');
      await Promise.all([edit(claude, cart, 'cart.txt'), edit(codex, search, 'search.txt')]);

      await window.checkoutShows('cart', '+1');
      await window.checkoutShows('search', '+1');
      await window.checkoutShows('main', '');
      await window.shot('parallel');

      await window.chooseForCheckout('cart', 'Land and clean up…');
      await window.submitAndClose('Land and clean up');
      await window.checkout('cart').waitFor({ state: 'detached' });
      await window.checkoutShows('search', '+1 ↓1');
      expect(belay.user.git(belay.project, 'ls-files')).toBe('README.md\ncart.txt');
      expect([fs.existsSync(cart.cwd), fs.existsSync(`${search.cwd}/search.txt`)]).toEqual([false, true]);
    });
  },
  { ...ClaudeCode.tools, ...Codex.tools },
);
