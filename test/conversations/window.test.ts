import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Codex } from '../rig/agents/codex';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { APP, settles } from '../rig/window';
import { ClaudeTranscript } from './claude-transcript';

let belay, model, claude;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  belay.onDispose(() => model.close());
  claude = new ClaudeCode(belay, model);
  new Codex(belay, model);
});
afterEach(() => belay.dispose());

const button = (place, name) => place.getByRole('button', { name, exact: true });
const sessions = () => belay.call('sessions.list');

describeInBrowser(
  'conversations in a window',
  (browser) => {
    it('are searched, read, resumed and forgotten in the history', async () => {
      await belay.call('projects.add', { path: belay.project });
      const window = await browser.open(belay);
      const { page, stage, dialog } = window;
      await page.keyboard.press(`${APP}+L`);
      await stage.getByText('No conversations yet').waitFor();
      await window.shot('history-empty');
      await button(stage, 'Close').click();

      const talk = (cwd = belay.project) => new ClaudeTranscript(belay.user, cwd);
      for (let count = 1; count <= 52; count++)
        talk().turn(`Tidy module ${count}`, `Module ${count} has no unused exports now.`);
      talk(`${belay.project}/removed`).turn('Try the new basket', '登录页面 works again.');
      const long = talk().line({
        type: 'attachment',
        attachment: { type: 'prompt_snapshot', systemPrompt: ['x'.repeat(4321)] },
      });
      for (let turn = 1; turn <= 40; turn++)
        long.turn(`Step ${turn} of the migration`, turn === 33 ? 'The **heron** <b>table</b> is next.' : 'Done.');
      fs.appendFileSync(talk().turn('Half written').file, 'garbage\n');
      await page.keyboard.press(`${APP}+L`);
      const rows = stage.getByRole('listitem');
      await rows.filter({ hasText: 'Its checkout is gone' }).waitFor();
      await window.shot('history');
      await button(stage, 'Show more').click();
      await settles(() => rows.count(), 55);

      await stage.getByRole('searchbox').fill('heron');
      await settles(() => stage.locator('mark').allInnerTexts(), ['heron']);
      await window.shot('history-search');
      await rows.getByRole('button').first().click();
      await dialog.getByText('4,321 characters of saved instructions').waitFor();
      await dialog.getByRole('listitem', { name: 'Turn 33' }).getByText('<b>table</b>').waitFor();
      await window.shot('history-reader');
      await button(dialog, '32 earlier turns').click();
      await dialog.getByRole('listitem', { name: 'Turn 3', exact: true }).waitFor();
      expect(await sessions()).toEqual([]);

      await window.submitAndClose('Resume');
      await window.isOn('Step 1 of the migration');
      await page.keyboard.press(`${APP}+L`);
      await button(rows.filter({ hasText: 'migration' }), 'Show').click();
      await window.isOn('Step 1 of the migration');
      expect(await sessions()).toMatchObject([{ conversationId: long.id }]);

      await page.keyboard.press(`${APP}+L`);
      await stage.getByRole('searchbox').fill('登录');
      await settles(() => rows.count(), 1);
      await button(rows, 'Forget').click();
      await window.submitAndClose('Forget');
      await stage.getByText('No conversation has all of these words').waitFor();
    });

    it('are answered, stopped, edited, switched, exported and handed over from the Turns tab', async () => {
      const original = await claude.openReady({ name: 'original', model: 'claude-sonnet-4-5' });
      const window = await browser.open(belay, { viewport: { width: 1400, height: 860 } });
      const { page, sidebar } = window;
      await window.isOn('original');
      await page.keyboard.press(`${APP}+D`);
      await page.getByRole('tab', { name: 'Turns' }).click();
      const tab = page.getByRole('tabpanel');
      const turn = (number) => tab.getByRole('listitem', { name: `Turn ${number}` });
      const reply = async (text) => {
        await tab.getByRole('textbox', { name: 'Reply' }).fill(text);
        await page.keyboard.press('Enter');
      };
      await tab.getByText('No turns yet').waitFor();
      await window.shot('turns-empty');

      await reply('Write the notes @bash(echo one > a.txt) @say(I wrote **a.txt**.)');
      await claude.allow(original);
      await turn(1).getByText('1 tool call: Bash').click();
      await turn(1).getByText('echo one > a.txt', { exact: true }).waitFor();
      await button(turn(1), 'Show diff').waitFor();
      await reply('Now think @say(Thinking it over) @hold(long)');
      await model.held('long');
      await turn(2).waitFor();
      await window.shot('turns-busy');
      await button(tab, 'Stop').click();
      await turn(2).getByText('Interrupted').waitFor();

      await button(turn(2), 'Edit and resend').click();
      await turn(2).getByRole('textbox').fill('Now be quick @say(Quick.)');
      await turn(2).getByRole('combobox').selectOption('beforeTurn');
      await window.shot('turns-edit');
      expect(await sessions()).toHaveLength(1);
      await button(turn(2), 'Resend').click();
      await turn(2).getByText('Quick.', { exact: true }).waitFor();
      await turn(2).getByText('2/2').waitFor();
      expect(await window.card('original').count()).toBe(0);
      await window.shot('turns-family');

      await button(turn(2), 'Previous version').click();
      await window.isOn('original');
      const cards = sidebar.getByRole('button', { name: 'Session actions' });
      expect(await cards.count()).toBe(1);
      await button(sidebar, '2 versions').click();
      await settles(() => cards.count(), 2);
      await window.shot('turns-family-unfolded');

      const [download] = await Promise.all([page.waitForEvent('download'), button(tab, 'Export Markdown').click()]);
      expect(download.suggestedFilename()).toBe('original.md');
      expect(fs.readFileSync(await download.path(), 'utf8')).toMatch(/^# original\n\n## Turn 1[^]*_Interrupted_/);

      await button(turn(1), 'Show diff').click();
      await tab.getByText('a.txt').first().waitFor();
      await page.getByRole('tab', { name: 'Changes', selected: true }).waitFor();
      await page.getByRole('tab', { name: 'Turns' }).click();

      await window.chooseFromMenu('original', 'Fork or hand over');
      await window.dialog.getByRole('combobox', { name: 'Agent' }).selectOption('codex');
      await window.dialog.getByText('not the same conversation').waitFor();
      await window.shot('hand-over-dialog');
      await window.submitAndClose('Hand over');
      await tab.getByText('Handed over from Claude Code').waitFor();
      await turn(1).getByText('All done.').waitFor();
      await window.shot('hand-over');
    });
  },
  { ...ClaudeCode.tools, ...Codex.tools },
);
