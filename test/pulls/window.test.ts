import fs from 'node:fs';
import { expectAccessible } from '../rig/axe';
import { describeInBrowser } from '../rig/browser';
import { GH } from '../rig/github';
import { itLong } from '../rig/needs';
import { settles } from '../rig/window';
import { startForge } from './forge';

describeInBrowser(
  'pull requests in the window',
  (browser) => {
    let belay, stubs, repos, github, call, openPull, push;
    beforeAll(async () => ({ belay, stubs, repos, github, call, openPull, push } = await startForge()));
    beforeAll(() => belay.call('projects.add', { path: belay.project }));
    afterEach(() => Object.assign(github, { interfere: undefined, pageSize: 100 }));
    afterAll(() => belay.dispose());

    const button = (within, name) => within.getByRole('button', { name, exact: true });
    const tab = ({ stage }, name) => stage.getByRole('tab', { name }).click();
    async function openList() {
      const window = await browser.open(belay);
      await button(window.sidebar, 'Pull requests').click();
      return window;
    }

    it('carries a worktree from opening one, through a failed check, to merged and removed', async () => {
      push('main', { '.github/pull_request_template.md': '## How it was tested\n' });
      github.shop.allows = ['SQUASH', 'REBASE'];
      const cwd = await repos.worktree('discounts');
      repos.commit(cwd, { 'total.ts': 'export const total = 1;\n' }, 'Apply discounts');
      repos.commit(cwd, { 'round.ts': 'export const round = 2;\n' }, 'Round to cents');
      const stub = await stubs.openReady({ cwd, name: 'cart' });
      await stub.write('\x1b[?2004h');
      const window = await browser.open(belay);
      const { page, stage, dialog } = window;
      const choose = async (item) => {
        await button(stage, 'Pull request #1').click();
        await page.getByRole('menuitem', { name: item }).click();
      };
      const takeTurn = async (work) => {
        await stub.show('thinking');
        await belay.until(stub, { state: 'busy', queue: [] });
        await work();
        await stub.show('> ');
      };

      await button(stage, 'Open a pull request…').click();
      expect(await dialog.getByLabel('Title').inputValue()).toBe('Apply discounts');
      expect(await dialog.getByLabel('Description').inputValue()).toBe(
        '- Apply discounts\n- Round to cents\n\n## How it was tested',
      );
      await dialog.getByLabel('Title').fill('Discounts');
      await dialog.getByRole('checkbox', { name: 'Draft' }).check();
      await window.shot('pulls-create');
      await expectAccessible(window.page);
      await window.submitAndClose('Push and open');
      await window.cardShows('cart', '#1', 'Draft', 'Needs review');
      const [pull] = github.shop.pulls;
      expect(pull).toMatchObject({ title: 'Discounts', headRefOid: repos.head(cwd) });

      await takeTurn(() =>
        pull.report({ name: 'unit', conclusion: 'FAILURE', log: 'npm test\nexpected 90, got 100\n' }),
      );
      await window.cardShows('cart', 'Checks fail');
      await window.shot('pulls-card');
      await choose('Have the failing checks fixed');
      await stub.when(({ input }) => /expected 90, got 100\s<\/github-data-\w+>\x1b\[201~\r/.test(input));
      await takeTurn(async () => {
        repos.commit(cwd, { 'total.ts': 'export const total = 90;\n' }, 'Fix the total');
        await stub.run(/push with: (.*)/.exec(stub.input)[1]);
        pull.report({ name: 'unit', conclusion: 'SUCCESS' });
        pull.review('colleague', 'APPROVED');
      });
      await window.cardShows('cart', 'Checks pass', 'Approved');

      await choose('Show the pull request');
      await button(stage, 'Mark as ready for review').click();
      await button(stage, 'Merge the pull request…').click();
      expect(await dialog.getByRole('option').allTextContents()).toEqual(['Squash', 'Rebase']);
      await window.shot('pulls-merge');
      await expectAccessible(window.page);
      await window.submitAndClose('Merge');
      expect(github.shop.git('show', 'main:total.ts')).toContain('90');
      await stub.receives(`Pull request #1 (${pull.url}) has been merged`);
      await takeTurn(() => call('refresh'));

      await window.select('cart');
      await window.cardShows('cart', 'Merged');
      await window.shot('pulls-merged');
      await button(stage, 'Remove the merged worktree…').click();
      await dialog.getByText('It holds no work that exists nowhere else.').waitFor();
      await window.submitAndClose('Remove');
      await belay.checkoutShows(cwd, undefined);
      expect([fs.existsSync(cwd), stub.input.match(/has been merged/g).length]).toEqual([false, 1]);
    });

    itLong("reviews a colleague's: its text stays inert, and a comment outlasts a failure and a reload", async () => {
      const run = 'document.title="ran"';
      const body = `**Taxes** by region.\n\n<img src=x onerror='${run}'> [link](javascript:${run}) ![chart](http://images.test/a.png)`;
      const pull = openPull(
        'tax',
        { 'tax.ts': 'const rate = 1;\nconst region = 2;\nexport { rate };\n' },
        { body, title: 'Add taxes' },
      );
      const thread = pull.startThread('reviewer', { path: 'tax.ts', line: 1, body: 'Is this a percentage?' });
      pull.comment(null, 'Looks useful');
      const window = await openList();
      const { page, stage } = window;
      await stage.getByRole('button', { name: /Add taxes/ }).click();
      await stage.getByText('A deleted account').waitFor();
      expect(await stage.getByRole('article').first().locator('img, a, script').count()).toBe(0);
      await window.shot('pulls-conversation');
      await expectAccessible(window.page);

      const box = stage.getByRole('textbox', { name: 'Comment', exact: true });
      await box.fill('Please add a test');
      github.interfere = (send) => send(502, 'Bad gateway');
      await button(stage, 'Request changes').click();
      await stage.getByRole('alert').filter({ hasText: 'HTTP 502' }).waitFor();
      await window.reload();
      await stage
        .getByRole('status')
        .filter({ hasText: /HTTP 502.*how it stood at/ })
        .waitFor();
      expect(await box.inputValue()).toBe('Please add a test');
      await window.shot('pulls-stale');
      github.interfere = undefined;
      await button(stage, 'Request changes').click();
      await settles(() => box.inputValue(), '');
      expect(pull.reviews).toMatchObject([
        { state: 'CHANGES_REQUESTED', body: 'Please add a test', commitOID: pull.headRefOid },
      ]);

      await tab(window, 'Files');
      const inDiff = stage.getByRole('group', { name: 'Thread on tax.ts:1' });
      await inDiff.getByRole('textbox').click();
      // These letters are the viewer's own keys.
      await page.keyboard.type('x or r');
      await window.shot('pulls-files');
      await expectAccessible(window.page);
      await page.keyboard.press('Control+Enter');
      await inDiff.getByRole('article').filter({ hasText: 'x or r' }).waitFor();
      await button(inDiff, 'Resolve').click();
      await inDiff.getByText('Resolved').waitFor();
      expect([thread.isResolved, thread.comments.length]).toEqual([true, 2]);

      await stage.getByRole('button', { name: /line 2$/i }).click();
      await stage.getByRole('textbox', { name: 'Comment on tax.ts:2' }).fill('Unused');
      await button(stage, 'Comment').click();
      await stage.getByRole('group', { name: 'Thread on tax.ts:2' }).getByText('Unused').waitFor();
    });

    itLong('pages and filters, shows commits and checks, approves, starts from an issue, and passes axe', async () => {
      const fork = github.addRepository('guest/shop');
      const title =
        'A change with a title that goes on for so long that it has to be broken over more than one line of the list';
      const pull = openPull('guest', { 'guest.ts': 'a\n' }, { headRepository: fork, author: 'guest', title });
      pull.report({ name: 'lint', conclusion: 'SUCCESS', detailsUrl: `${pull.url}/checks` });
      pull.report({ name: 'unit', conclusion: 'FAILURE', title: '2 tests failed' });
      pull.report({ context: 'deploy', state: 'PENDING', targetUrl: 'javascript:void 0' });
      pull.startThread('reviewer', { path: 'guest.ts', line: 1, body: 'Why?' });
      for (const branch of ['second', 'third']) openPull(branch, { [`${branch}.ts`]: 'a\n' });
      github.shop.openIssue({ author: 'reporter', title: 'Totals are wrong', body: 'By one cent' });
      github.pageSize = 2;
      const window = await openList();
      const { page, stage } = window;
      const seen = async (name) => {
        await window.shot(name);
        await expectAccessible(page);
      };

      await button(stage, 'Next page').click();
      await stage.getByRole('button', { name: title }).waitFor();
      await seen('pulls-list');
      await stage.getByRole('searchbox').fill('nothing like it');
      await stage.getByText('Nothing fits these filters.').waitFor();
      await stage.getByRole('searchbox').fill('broken');
      await stage.getByRole('button', { name: title }).click();
      await stage.getByRole('textbox', { name: 'Comment', exact: true }).fill('Thanks');
      await button(stage, 'Comment').click();
      await stage.getByRole('article').filter({ hasText: 'Thanks' }).waitFor();
      await button(stage, 'Approve').click();
      await stage.getByRole('article').filter({ hasText: 'Approved' }).waitFor();
      await seen('pulls-fork');
      await button(stage, 'Merge the pull request…').click();
      await expectAccessible(page);
      await window.submitAndClose('Cancel');
      await tab(window, 'Commits');
      await stage.getByText('By another account').waitFor();
      await seen('pulls-commits');
      await tab(window, 'Checks');
      await stage.getByText('2 tests failed').waitFor();
      expect(await stage.getByRole('link').allInnerTexts()).toEqual(['lint']);
      await seen('pulls-checks');
      await tab(window, 'Files');
      await stage.getByText('Why?').waitFor();
      await expectAccessible(page);

      await button(stage, 'Back to the list of pull requests').click();
      await stage.getByRole('searchbox').fill('');
      await stage.getByRole('combobox', { name: 'What to list' }).selectOption('issues');
      await button(stage, 'Start a worktree').waitFor();
      await seen('pulls-issues');
      await button(stage, 'Start a worktree').click();
      await stage.getByRole('heading', { name: /Totals are wrong/ }).waitFor();
      repos.commit((await stubs.next()).cwd, { 'cent.ts': 'a\n' });
      await button(stage, 'Open a pull request…').click();
      await window.dialog.getByLabel('Title').waitFor();
      await expectAccessible(page);
      await window.submitAndClose('Push and open');
      await window.sidebar.getByText('Needs review').waitFor();

      await button(window.sidebar, 'Settings').click();
      await stage.getByRole('textbox', { name: 'Search the settings' }).fill('pulls');
      const identity = stage.getByRole('group', { name: 'Who you are in shop' });
      await settles(
        () => identity.innerText(),
        (text) => /runs as author on.*Test <test@example.com>/s.test(text),
      );
      await seen('pulls-settings');
    });

    itLong("sends an app window's links to the browser that has the user's logins", async () => {
      belay.env.BROWSER = belay.user.write('browser', '#!/bin/sh\necho "$1" >> ~/opened\n', { executable: true });
      belay.user.write('opened', '');
      await belay.json('restart');
      await belay.call('settings.set', { key: 'tour.show', value: false });
      const pull = openPull('links', { 'links.ts': 'a\n' });
      pull.startThread('reviewer', { path: 'links.ts', line: 1, body: `See [its checks](${pull.url}/checks).` });
      const { page } = await browser.blank();
      await page.context().route(/^https:/, (route) => route.abort());
      await page.goto(`${(await belay.call('access.link')).url}&app-window`);
      await button(page, 'Pull requests').click();
      await page.getByRole('button', { name: /Work on links/ }).click();

      await button(page, 'Open the pull request on GitHub').click();
      await settles(() => belay.user.read('opened'), `${pull.url}\n`);
      await page.getByRole('link', { name: 'its checks' }).click();
      await settles(() => belay.user.read('opened'), `${pull.url}\n${pull.url}/checks\n`);
    });
  },
  { gh: GH },
);
