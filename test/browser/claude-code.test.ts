import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { ModelServer } from '../rig/model';
import { eventually, isAlive } from '../rig/waiting';
import { APP, settles } from '../rig/window';

/** Claude Code drops keys that come right after a dialog opens, and gives no sign of when it starts to listen. */
const PRESS_AGAIN_MS = 700;

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  belay.onDispose(() => model.close());
});
afterEach(() => belay.dispose());

/** Presses keys at a dialog until the window no longer says that someone is needed. */
async function answer(window, ...keys) {
  const answered = window.needsYou.waitFor({ state: 'detached' }).then(() => true);
  do for (const key of keys) await window.keyboard.press(key);
  while (!(await Promise.race([answered, delay(PRESS_AGAIN_MS, false)])));
}

async function submit(window, prompt) {
  await window.keyboard.insertText(prompt);
  await window.shows(prompt);
  await window.keyboard.press('Enter');
}

describeInBrowser(
  'the real Claude Code in a window',
  (browser) => {
    it("goes from the trust question through a tool and a permission to done, with the user's settings untouched", async () => {
      new ClaudeCode(belay, model, { trusted: false });
      const ownHook = (event) => [{ hooks: [{ type: 'command', command: `echo ${event} >> ~/own-hooks` }] }];
      const settings = JSON.stringify({ hooks: { UserPromptSubmit: ownHook('prompt'), Stop: ownHook('stop') } });
      const settingsFile = belay.user.write('.claude/settings.json', settings);
      const { mtimeMs } = fs.statSync(settingsFile);
      const window = await browser.open(belay);

      await window.stage.getByRole('button', { name: 'Add project' }).click();
      await window.dialog.getByRole('option', { name: 'shop' }).click();
      await window.dialog.getByRole('button', { name: 'Add this folder' }).click();
      await window.stage.getByRole('button', { name: 'New session' }).click();
      await window.dialog.getByRole('radio', { name: 'Claude Code' }).check();
      await window.dialog.getByRole('combobox', { name: 'Mode', exact: true }).selectOption('manual');
      await window.dialog.getByLabel('Name').fill('checkout');
      await window.keyboard.press('Enter');

      await window.cardShows('checkout', 'Waiting', 'Trust this');
      await window.shows('Trust this');
      await answer(window, 'PageDown', 'Enter');
      await window.cardShows('checkout', 'Ready');

      const command = 'touch made; until [ -e go ]; do sleep 0.1; done';
      await submit(window, `@bash(${command}) @hold(last)`);
      await window.cardShows('checkout', 'Waiting', 'Bash touch made');
      await window.needsYou.getByText('Bash: touch made').waitFor();
      await window.shows('Do you want to');
      await answer(window, 'Enter');
      await window.cardShows('checkout', 'Working', 'Bash touch made');
      belay.user.write('shop/go', '');

      await window.keyboard.press(`${APP}+s`);
      await window.isOn('Shell');
      await model.release('last');
      await window.cardShows('checkout', 'Done');
      await window.unreadMark('checkout').waitFor();
      await window.select('checkout');
      await window.shows('All done.');
      await window.unreadMark('checkout').waitFor({ state: 'detached' });

      await submit(window, '@say(Thinking it over) @hold(forever)');
      await model.held('forever');
      await window.cardShows('checkout', 'Working');
      await window.keyboard.press('Escape');
      await window.cardShows('checkout', 'Interrupted');

      expect(fs.existsSync(`${belay.project}/made`)).toBe(true);
      expect(belay.user.read('own-hooks')).toBe('prompt\nstop\nprompt\n');
      expect(belay.user.read(settingsFile)).toBe(settings);
      expect(fs.statSync(settingsFile).mtimeMs).toBe(mtimeMs);
    });

    it('outlives a killed host in mid-turn, and the window finds the turn running or ended', async () => {
      const claude = new ClaudeCode(belay, model);
      await belay.open({ provider: 'shell', name: 'other' });
      const session = await claude.openReady({ name: 'checkout' });
      const window = await browser.open(belay);
      await window.select('checkout');
      await window.shows('Claude Code');
      await submit(window, '@hold(reply)');
      await model.held('reply');
      await window.cardShows('checkout', 'Working');

      await belay.killHost();
      await window.banner.waitFor();
      await belay.start();
      await window.banner.waitFor({ state: 'detached' });
      expect(await belay.json('show', session.id)).toMatchObject({ state: 'busy', pid: session.pid });
      await window.cardShows('checkout', 'Working');

      await belay.killHost();
      await window.banner.waitFor();
      await model.release('reply');
      const spool = `${belay.home}/sessions/${session.id}/spool`;
      // One whose name begins with a dot is still being written, and about to be renamed.
      const reports = () => fs.readdirSync(spool).filter((file) => !file.startsWith('.'));
      await eventually(
        () => reports().some((file) => belay.user.read(`${spool}/${file}`).includes('"Stop"')),
        'the turn to end',
      );
      expect(isAlive(session.pid)).toBe(true);
      expect((await window.rows()).join('\n')).not.toContain('All done.');

      await belay.start();
      await window.shows('All done.');
      await window.cardShows('checkout', 'Ready');
      expect(await belay.json('show', session.id)).toMatchObject({
        pid: session.pid,
        turns: 1,
        lastTurn: { outcome: 'done' },
      });
      const screens = async () => [(await window.rows()).join('\n'), await belay.screen(session)];
      const words = (text) => text.replaceAll('\u00a0', ' ').replace(/ +$/gm, '').trimEnd();
      await settles(screens, ([drawn, kept]) => words(drawn) === words(kept));
    });

    it('takes Shift+Enter as one newline in its draft, before and after a reload', async () => {
      await new ClaudeCode(belay, model).openReady({ name: 'checkout' });
      const window = await browser.open(belay);
      const addLine = async (before, line) => {
        await window.shows(before);
        await window.keyboard.press('Shift+Enter');
        await window.keyboard.type(line);
        await window.shows(line);
      };
      await window.shows('Claude Code');
      await window.keyboard.type('alpha');
      await addLine('alpha', 'bravo');
      await window.reload();
      await addLine('bravo', 'charlie');

      await window.keyboard.press('Enter');
      expect((await model.request('alpha')).prompt).toBe('alpha\nbravo\ncharlie');
    });
  },
  ClaudeCode.tools,
);
