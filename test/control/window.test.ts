import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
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
  'steering from the window',
  (browser) => {
    it('answers from "Needs you" without opening the terminal, asks, tunes, interrupts and runs a command', async () => {
      const claude = new ClaudeCode(belay, model);
      await belay.open({ provider: 'shell', name: 'elsewhere' });
      const command = 'touch made.txt && echo "a command long enough to need a second line" > notes.txt';
      const session = await claude.open({
        name: 'checkout',
        prompt: `@bash(${command}) @ask @say(Going on) @hold(rest)`,
      });
      const window = await browser.open(belay);
      await window.select('elsewhere');
      const answer = (name) =>
        window.needsYou.getByRole('group', { name: 'Answers' }).getByRole('button', { name, exact: true });

      await window.needsYou.getByText(command).waitFor();
      await answer('Yes').click({ trial: true });
      await window.shot('needs-you-permission');
      await answer('Yes').dblclick();
      await answer('Type something else').click();
      await window.toast('needs words of your own').waitFor();
      await window.shot('needs-you-question');
      await answer('Blue').click();
      await model.held('rest');
      expect(fs.existsSync(`${belay.project}/made.txt`)).toBe(true);
      expect(model.requests.at(-1).entries.findLast(({ role }) => role === 'tool').text).toContain('Blue');
      await window.isOn('elsewhere');

      await window.select('checkout');
      await window.chooseFromMenu('checkout', 'Ask a side question');
      await window.dialog
        .getByLabel('Question', { exact: true })
        .fill('How far are you? @say(Halfway: **two** of <b>four</b> tests pass.)');
      await window.keyboard.press('Enter');
      await window.dialog.getByText('Halfway: two of <b>four</b> tests pass.').waitFor();
      await window.shot('ask');
      await window.submitAndClose('Done');

      await window.chooseFromMenu('checkout', 'Change model or effort');
      await window.dialog.getByLabel('Model').fill('sonnet');
      await window.dialog.getByLabel('Effort').fill('heroic');
      await window.submit('Change');
      await window.refusal('"heroic" is no effort');
      await window.shot('tune-refused');
      await window.dialog.getByLabel('Effort').fill('low');
      await window.submitAndClose('Change');
      await window.shows('sonnet, low');

      await window.keyboard.press(`${APP}+X`);
      await window.cardShows('checkout', 'Interrupted');

      await window.chooseFromMenu('checkout', 'Run a slash command');
      await window.dialog.getByLabel('Command', { exact: true }).fill('compact');
      await window.shot('command');
      await window.submitAndClose('Queue');
      await belay.until(session, { turns: 1, queue: [] });
      await model.request(({ purpose }) => purpose === 'compaction');
    });
  },
  ClaudeCode.tools,
);
