import fs from 'node:fs';
import { Crush } from '../rig/agents/crush';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

const numberedLines = (count) => Array.from({ length: count }, (_, line) => `Line ${line} of the brief.`).join('\n');

describeWith(Crush.tools, 'crush', () => {
  let belay, model, crush;
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
    crush = new Crush(belay, model);
  });
  afterEach(() => belay.dispose().finally(() => model.close()));

  const prompt = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });

  it('shows a file, a denial, a sub-agent and both failures, and is not fooled by a quoted dialog', async () => {
    const session = await crush.open({ prompt: '@write(notes.txt)' });
    await belay.until(session, { waiting: { kind: 'permission', message: 'write' } });
    await crush.allow(session);
    await belay.until(session, { turns: 1, name: 'Scripted work', filesTouched: [`${belay.project}/notes.txt`] });

    await prompt(session, '@bash(touch denied.txt)');
    await belay.until(session, { waiting: { message: 'bash' } });
    await belay.keys(session, 'd');
    await belay.until(session, { state: 'ready', turns: 2, lastTurn: { outcome: 'interrupted' } });

    const box = ['╭────────────────────────╮', '│  Permission Required ╱╱  │', '│ Allow  Allow for Session  Deny │'];
    await prompt(session, `@agent(@say(Found it)) @say(${box.join('\\n\\n')}\\n\\nQuoted) @hold(quote)`);
    await belay.screenShows(session, /^ +Quoted/m);
    expect(await belay.until(session, { queue: [] })).toMatchObject({ state: 'busy', turns: 2, waiting: null });
    await model.release('quote');
    await belay.until(session, { state: 'ready', turns: 3, lastTurn: { outcome: 'done' } });

    expect((await crush.turn(session, '@error ')).lastTurn).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(FAILURE_MESSAGES.error),
    });
    expect(await crush.turn(session, '@limit ')).toMatchObject({ turns: 5, lastTurn: { outcome: 'limited' } });
  });

  it('types what fits, holds a prompt back from a menu, compacts and follows a new conversation', async () => {
    const session = await crush.openReady({ skipPermissions: true });
    const fitting = numberedLines(10).padEnd(6000, ' and more').trim();
    await prompt(session, fitting);
    await model.request(fitting);
    await prompt(session, numberedLines(40));
    const pointer = await model.request('too long for this box');
    expect(fs.readFileSync(/\S+\.md/.exec(pointer.prompt)[0], 'utf8')).toBe(numberedLines(40));
    const { conversationId, turns } = await belay.until(session, { state: 'ready', queue: [] });

    await belay.keys(session, '\x10');
    await belay.screenShows(session, 'Summarize Session');
    await prompt(session, 'Start afresh');
    await belay.until(session, ({ queue }) => queue[0]?.reason === 'unreadable');
    // The first command is New Session.
    await crush.press(session, 'submit');
    await model.request('Start afresh');
    expect((await belay.until(session, { turns: turns + 1 })).conversationId).not.toBe(conversationId);

    await belay.keys(session, '\x10');
    await belay.screenShows(session, 'Summarize Session');
    await belay.keys(session, 'Summarize\r');
    await belay.screenShows(session, 'scripted summary');
    expect(await crush.turn(session, 'Go on')).toMatchObject({ turns: turns + 2, compacting: false });
    expect((await belay.run('explain', session.id)).stdout).toMatch(/compactionStarted[^]*compactionEnded/);
    expect(fs.readdirSync(belay.project).sort()).toEqual(['.git', 'README.md']);
  });

  it('sees a permission dialog that fills a small terminal', async () => {
    const session = await crush.open({ size: { cols: 60, rows: 18 }, prompt: '@bash(touch made.txt)' });
    await crush.allow(session);
    await belay.until(session, { state: 'ready', turns: 1, lastTurn: { outcome: 'done' } });
    expect((await belay.screen(session)).split('\n').length).toBeLessThanOrEqual(18);
  });

  it('holds a first prompt back while it has no provider', async () => {
    belay.user.write('.config/crush/crush.json', '{}');
    const session = await crush.open({ prompt: 'Hello' });
    expect(await belay.until(session, { waiting: { kind: 'login' } })).toMatchObject({ queue: [{ reason: 'dialog' }] });
    await crush.press(session, 'submit');
    await belay.until(session, { waiting: { kind: 'login', message: 'Enter an API key' } });
  });
});
