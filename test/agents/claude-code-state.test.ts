import fs from 'node:fs';
import path from 'node:path';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer } from '../rig/model';
import { describeWith, itLong } from '../rig/needs';
import { eventually } from '../rig/waiting';

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

const explain = ({ id }) => belay.call('sessions.explain', { session: id });
const evidenceFrom = async (session, wanted) =>
  (await explain(session)).evidence.filter(({ source }) => source === wanted).map(({ text }) => text);

/** A draft, or what one source says against another, changes nothing on the card and so raises no event. */
const sourceSays = (session, wanted, text) =>
  eventually(
    async () => (await explain(session)).sources.some(({ source, says }) => source === wanted && says === text),
    `the ${wanted} to say "${text}"`,
  );

/** Every version of a session's card from now on. */
async function record({ id }) {
  const window = await belay.connect();
  return () => window.changes.flatMap(({ session }) => (session?.id === id ? [session] : []));
}

const DIALOG_WORDS = [
  '─'.repeat(30),
  'Do you want to proceed?',
  '❯ 1. Yes',
  '  2. No',
  '',
  'tab to amend · esc to cancel',
].join('\\n');

describeWith(ClaudeCode.tools, 'the card of a real Claude Code', () => {
  it('goes from trust through a draft, a permission and a tool to done, then asks a question', async () => {
    const claude = new ClaudeCode(belay, model, { trusted: false });
    const session = await claude.open();
    await belay.until(session, { waiting: { kind: 'trust', choices: ['No, exit', 'Yes, I trust this folder'] } });
    await claude.trust(session);
    await belay.until(session, { state: 'ready', guess: false, turns: 0 });

    await belay.keys(session, 'half a thought');
    await sourceSays(session, 'screen', 'ready, with a draft');
    await claude.press(session, 'clearDraft');
    await sourceSays(session, 'screen', 'ready');

    const command = 'touch made; until [ -e go ]; do sleep 0.1; done';
    await claude.submit(session, `@bash(${command})`);
    await belay.until(session, { state: 'waiting', waiting: { kind: 'permission', message: `Bash: ${command}` } });
    expect(fs.existsSync(path.join(belay.project, 'made'))).toBe(false);
    await claude.allow(session);
    await belay.until(session, { state: 'busy', tool: { name: 'Bash', detail: command } });
    belay.user.write(path.join(belay.project, 'go'), '');
    const done = await belay.until(session, { state: 'ready' });
    expect(done).toMatchObject({ turns: 1, unread: true, tool: null, lastTurn: { outcome: 'done' } });
    expect(fs.existsSync(path.join(belay.project, 'made'))).toBe(true);

    await claude.submit(session, '@ask(Which colour?)');
    const choices = ['Red', 'Blue', 'Type something else'];
    await belay.until(session, { waiting: { kind: 'question', message: 'Which colour?', choices } });
    await claude.answer(session, 'question', 'submit');
    await belay.until(session, { state: 'ready', turns: 2, lastTurn: { outcome: 'done' } });
    expect(await evidenceFrom(session, 'note')).toEqual([]);
  });

  describe.each([
    { signs: 'status reports, hooks and the screen', env: {}, reportsStatus: true },
    { signs: 'hooks and the screen alone', env: { CLAUDE_CODE_DISABLE_TERMINAL_TITLE: '1' }, reportsStatus: false },
  ])('going by $signs', ({ env, reportsStatus }) => {
    const itOrLong = reportsStatus ? it : itLong;
    let claude, session;
    beforeEach(async () => {
      Object.assign(belay.env, env);
      claude = new ClaudeCode(belay, model, { subscription: true });
      session = await claude.openReady();
    });

    it('is interrupted by Esc, but not by an Esc that closes a menu, nor by a draft', async () => {
      await claude.submit(session, '@say(Thinking aloud) @hold(reply)');
      await belay.screenShows(session, '● Thinking aloud');
      await claude.press(session, 'interrupt');
      await belay.until(session, { state: 'ready', turns: 1, lastTurn: { outcome: 'interrupted' } });

      await claude.submit(session, '@hold(silence)');
      await model.held('silence');
      await claude.press(session, 'interrupt');
      await belay.until(session, { state: 'ready', turns: 2, lastTurn: { outcome: 'interrupted' } });
      // With no output yet, the CLI puts the prompt back.
      await sourceSays(session, 'screen', 'ready, with a draft');
      await claude.press(session, 'clearDraft');

      await claude.submit(session, '@slow(3) @hold(menu)');
      await belay.screenShows(session, 'Step 1 of 3');
      const cards = await record(session);
      // The draft hides the footer's hint for longer than it takes a hook to go stale.
      await belay.keys(session, '/model');
      await model.held('menu');
      await claude.press(session, 'submit');
      await belay.screenShows(session, 'Select model');
      await claude.press(session, 'interrupt');
      await belay.screenShows(session, 'Kept model');
      expect(await belay.until(session, {})).toMatchObject({ state: 'busy', turns: 2 });
      expect(cards().filter(({ state }) => state !== 'busy')).toEqual([]);
      await model.release('menu');
      await belay.until(session, { state: 'ready', turns: 3, lastTurn: { outcome: 'done' } });
      expect((await evidenceFrom(session, 'status')).length > 0).toBe(reportsStatus);
    });

    itOrLong('is busy until a background sub-agent has reported back, and counts one turn', async () => {
      await claude.submit(session, '@agent(@hold(child) @bash(touch found) @slow(2)) @say(Handed over)');
      await belay.until(session, { state: 'busy' });
      const cards = await record(session);
      await sourceSays(session, 'screen', 'busy');
      await belay.screenShows(session, 'Waiting for 1 background agent');
      await model.release('child');
      await belay.until(session, { waiting: { kind: 'permission', message: 'Bash: touch found' } });
      await claude.allow(session);

      const ended = await belay.until(session, { state: 'ready' });
      expect(ended).toMatchObject({ turns: 1, lastTurn: { outcome: 'done' } });
      expect(await belay.screen(session)).toContain('Agent "Look around" finished');
      expect(await evidenceFrom(session, 'activity')).toContain('working in the background');
      expect(cards().filter(({ state, turns }) => state === 'ready' && turns !== 1)).toEqual([]);
      expect(await claude.turn(session, 'next')).toMatchObject({ turns: 2 });
    });

    itOrLong('tells an API error from a usage limit, and counts no turn for /compact', async () => {
      await claude.turn(session, 'something to compact');
      await claude.submit(session, '/compact');
      await belay.screenShows(session, 'Compacted');
      await model.request(({ purpose }) => purpose === 'compaction');
      expect(await belay.until(session, { state: 'ready', compacting: false })).toMatchObject({ turns: 1 });

      await claude.turn(session, '@error');
      const reason = expect.stringContaining(FAILURE_MESSAGES.error);
      const failed = await belay.until(session, ({ lastTurn }) => lastTurn.reason);
      expect(failed).toMatchObject({ turns: 2, lastTurn: { outcome: 'failed', reason } });
      // This placeholder is dim, so it is no draft.
      await belay.screenShows(session, /❯\sSend a message to try again/);
      await sourceSays(session, 'screen', 'ready');
      await claude.turn(session, '@limit');
      // Its status report, which knows no limit from a failure, can come ahead of the hook.
      expect(
        await belay.until(
          session,
          ({ limit, scheduled }) => limit?.continuesItself && limit.resetsAt > Date.now() && scheduled.length === 0,
        ),
      ).toMatchObject({
        turns: 3,
        lastTurn: { outcome: 'limited' },
        limit: { continuesItself: true },
        scheduled: [],
      });
    });
  });

  it.each([
    { layout: 'a narrow terminal', size: { cols: 40, rows: 30 }, settings: {} },
    { layout: 'fullscreen', size: { cols: 100, rows: 30 }, settings: { tui: 'fullscreen' } },
  ])('waits on a dialog and not on a reply that quotes one, in $layout', async ({ size, settings }) => {
    belay.user.write('.claude/settings.json', JSON.stringify(settings));
    const claude = new ClaudeCode(belay, model);
    const session = await claude.openReady({ size });
    const cards = await record(session);

    await claude.submit(session, `@say(It asks:\\n${DIALOG_WORDS}) @hold(quote)`);
    await model.held('quote');
    await belay.screenShows(session, /^ +tab to amend · esc to cancel$/m);
    await model.release('quote');
    await belay.until(session, { state: 'ready', turns: 1 });
    await sourceSays(session, 'screen', 'ready');
    expect(cards().map(({ state }) => state)).not.toContain('waiting');

    await claude.submit(session, '@write(notes.txt)');
    await sourceSays(session, 'screen', 'waiting (permission): Do you want to create notes.txt?');
    await claude.answer(session, 'permission', 'interrupt');
    await belay.until(session, { state: 'ready', turns: 2, lastTurn: { outcome: 'interrupted' } });
  });
});
