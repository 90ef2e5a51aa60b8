import { ClaudeCode } from '../rig/agents/claude-code';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { settles } from '../rig/window';
import { ChangesTab } from './changes-tab';

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  belay.onDispose(() => model.close());
});
afterEach(() => belay.dispose());

describeInBrowser(
  'a review of the real Claude Code',
  (browser) => {
    it('sends it comments on two lines, and after the marks shows only the lines of its next turn', async () => {
      const claude = new ClaudeCode(belay, model);
      const session = await claude.openReady({ name: 'Prices', worktree: { branch: 'prices' } });
      const window = await browser.open(belay, { viewport: { width: 1400, height: 860 } });
      const tab = await ChangesTab.open(window);
      const unreviewed = window.checkout('prices').getByRole('img', { name: /unreviewed/ });
      const work = async (turns, prompt) => {
        await claude.submit(session, prompt);
        await claude.allow(session);
        await belay.until(session, { state: 'ready', turns });
      };

      const first = '@bash(seq -f price=%g 8 > prices.ini; echo tax=20 > tax.ini) @say(Added **both** files.)';
      await work(1, first);
      await tab.shows(...[1, 2, 3, 4, 5, 6, 7, 8].map((price) => `+price=${price}`), '+tax=20');
      await settles(() => unreviewed.allInnerTexts(), ['9']);

      await tab.line('prices.ini', 'Line 3').click();
      await tab.comment('Three is <b>too cheap</b>');
      await tab.line('tax.ini', 'Line 1').click();
      await window.keyboard.type('Tax is 19');
      await window.shot('changes-commenting');
      await window.reload();
      await tab.line('tax.ini', 'Line 1').click();
      await window.keyboard.press('Enter');
      await tab.button('Send 2 comments…').click();
      await settles(() => window.dialog.getByRole('article').count(), 2);
      await window.shot('changes-sending');
      await window.submitAndClose('Send');

      const batch =
        '1. prices.ini:3\n```\nprice=3\n```\nThree is <b>too cheap</b>\n\n2. tax.ini:1\n```\ntax=20\n```\nTax is 19';
      await model.request(batch);
      await belay.until(session, { state: 'ready', turns: 2 });
      await settles(() => tab.comments.filter({ hasText: 'Sent' }).count(), 2);

      await tab.scope('Unreviewed');
      for (const file of ['prices.ini', 'tax.ini']) {
        await tab.header(file).getByRole('checkbox', { name: 'Reviewed' }).click();
        await tab.header(file).waitFor({ state: 'detached' });
      }
      await tab.says('All reviewed');
      await unreviewed.waitFor({ state: 'detached' });

      await work(3, '@bash(perl -pi -e s/=3/=30/ prices.ini && git add . && git commit -qm Prices) @say(Raised it.)');
      await tab.shows('-price=3', '+price=30');
      await settles(() => unreviewed.allInnerTexts(), ['2']);
      await window.shot('changes-unreviewed');

      await tab.scope('Turn');
      await tab.shows('-price=3', '+price=30');
      await tab.dock.getByRole('combobox', { name: 'Turn' }).selectOption('1');
      await settles(() => tab.dock.getByRole('definition').allInnerTexts(), [first, 'Added both files.']);
      // It is folded, since this very content was reviewed.
      await tab.header('prices.ini').getByRole('button', { expanded: false }).click();
      await tab.line('prices.ini', 'Line 2').click();
      await tab.line('prices.ini', 'Line 4').click({ modifiers: ['Shift'] });
      await tab.comment('About an older version');
      expect(await tab.comments.innerText()).toMatch(/Lines 2–4\s+Changed since\s+price=2\nprice=3\nprice=4/);
      await window.shot('changes-turn');
    });
  },
  ClaudeCode.tools,
);
