import fs from 'node:fs';
import path from 'node:path';
import { Codex } from '../rig/agents/codex';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

let belay, model;

const prompt = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });
const finished = (session, turns, outcome = 'done') =>
  belay.until(session, { state: 'ready', turns, lastTurn: { outcome }, queue: [] });

/** Every version of a session's card from now on. */
async function record({ id }) {
  const window = await belay.connect();
  return () => window.changes.flatMap(({ session }) => (session?.id === id ? [session] : []));
}

async function reopen({ id }, how = {}) {
  await belay.call('sessions.close', { session: id });
  return belay.call('sessions.resume', { session: id, ...how });
}

const DIALOG_WORDS = [
  'Would you like to run the following command?',
  '› 1. Yes, proceed',
  'Press enter to confirm or esc to cancel',
].join('\\n\\n');

describeWith(Codex.tools, 'a real Codex', () => {
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
  });
  afterEach(() => belay.dispose().finally(() => model.close()));

  it('shows what it asks, edits and fails at, and is not misled by a quote, a steer or a sub-agent', async () => {
    const codex = new Codex(belay, model, { trusted: false });
    // With a tool server on its command line, 0.177.3 asks the model for no title.
    await belay.call('settings.set', { key: 'relay.tools', value: false });
    const session = await codex.open({ prompt: 'Fix the parser @write(notes.txt)', size: { cols: 60, rows: 30 } });
    await codex.trust(session);
    await belay.until(session, { waiting: { kind: 'permission', message: 'apply_patch: notes.txt' } });
    await codex.allow(session);
    expect(await finished(session, 1)).toMatchObject({ filesTouched: [path.join(belay.project, 'notes.txt')] });
    await belay.until(session, { name: 'Fix the parser' });

    const cards = await record(session);
    await prompt(session, `@say(It asks:\\n\\n${DIALOG_WORDS}\\n) @hold(quote)`);
    await belay.screenShows(session, /^ +Press enter to confirm or esc to cancel$/m);
    await codex.submit(session, 'steer it');
    await model.request('steer it');
    await finished(session, 2);
    await codex.submit(session, '/compact');
    await belay.screenShows(session, 'Context compacted');
    expect(await belay.until(session, { state: 'ready', compacting: false })).toMatchObject({ turns: 2 });
    expect(cards().map(({ state }) => state)).not.toContain('waiting');

    await prompt(session, '@agent(@bash(touch found)) @hold(parent)');
    await belay.until(session, { waiting: { kind: 'permission', message: 'Bash: touch found' } });
    await codex.allow(session);
    await model.request(({ prompt, entries }) => prompt === '@bash(touch found)' && entries.at(-1).role === 'tool');
    expect(await belay.until(session, { state: 'busy' })).toMatchObject({ turns: 2 });
    await model.release('parent');
    await finished(session, 3);

    await prompt(session, '@error');
    await belay.until(session, { turns: 4, lastTurn: { outcome: 'failed', reason: FAILURE_MESSAGES.error } });
    await codex.submit(session, '/plan');
    await belay.screenShows(session, 'for Plan mode');
    await prompt(session, '@ask(Which colour?) @limit');
    const choices = ['Red', 'Blue', 'None of the above'];
    await belay.until(session, { waiting: { kind: 'question', message: 'Which colour?', choices } });
    await codex.answer(session, 'question', 'submit');
    await belay.until(session, { turns: 5, lastTurn: { outcome: 'limited' } });
    const { limit, scheduled } = await belay.until(session, (now) => now.scheduled.length > 0);
    expect(limit.resetsAt).toBeGreaterThan(Date.now());
    expect(scheduled).toMatchObject([{ kind: 'continuation', at: limit.resetsAt + 120_000 }]);

    const { evidence } = await belay.call('sessions.explain', { session: session.id });
    expect(evidence.filter(({ source }) => source === 'note')).toEqual([]);
    expect(fs.readFileSync(path.join(belay.home, 'logs/host.log'), 'utf8')).not.toContain('could not be confirmed');
  }, 180_000);

  it('follows /clear and /resume, and keeps a /model across a resume and a fork', async () => {
    const codex = new Codex(belay, model);
    // With no app-server to ask, the hooks run on the hashes that the plugin works out.
    fs.rmSync(path.join(belay.user.bin, 'codex'));
    const wrapper = `#!/bin/sh\n[ "$1" != app-server ] && exec '${Codex.tools.codex}' "$@"\n`;
    belay.user.write(path.join(belay.user.bin, 'codex'), wrapper, { executable: true });

    const session = await codex.open({ model: 'gpt-6.2-sol', effort: 'high', prompt: 'First topic' });
    const { conversationId: first } = await finished(session, 1);
    expect(await model.request('First topic')).toMatchObject({ model: 'gpt-6.2-sol' });
    await belay.screenShows(session, 'GPT-6.2-Sol high');

    await codex.submit(session, '/clear');
    await belay.screenShows(session, /^(?![^]*› First topic)/);
    await prompt(session, 'Second topic');
    expect((await finished(session, 2)).conversationId).not.toBe(first);
    await belay.until(session, { name: 'Second topic' });

    await codex.submit(session, `/resume ${first}`);
    await belay.screenShows(session, '› First topic');
    await codex.submit(session, '/model');
    await belay.screenShows(session, 'Select Model');
    await belay.keys(session, '3');
    await belay.screenShows(session, 'Select Reasoning');
    await codex.press(session, 'submit');
    await belay.screenShows(session, 'Model changed to gpt-6.2-astra');
    await prompt(session, 'Back again');
    await finished(session, 3);
    await belay.until(session, { conversationId: first, name: 'First topic' });

    // `/model` also saves a default, which would hide a launch that fell back to it.
    belay.user.write('.codex/config.toml', belay.user.read('.codex/config.toml').replace(/^model = .*\n/m, ''));
    await prompt(await reopen(session), 'After the resume');
    expect(await model.request('After the resume')).toMatchObject({ model: 'gpt-6.2-astra' });
    await finished(session, 4);

    const fork = await belay.until(await belay.call('sessions.fork', { session: session.id }), { state: 'ready' });
    await prompt(await reopen(fork), 'In the fork');
    const asked = await model.request('In the fork');
    expect(asked.model).toBe('gpt-6.2-astra');
    expect(asked.entries).toContainEqual({ role: 'user', text: 'After the resume' });

    await prompt(await reopen(await belay.call('sessions.fork', { session: session.id }), { fresh: true }), 'Anew');
    expect((await model.request('Anew')).entries).not.toContainEqual({ role: 'user', text: 'After the resume' });
  }, 180_000);

  it('still shows its state, and says what is missing, when its hooks are switched off', async () => {
    const codex = new Codex(belay, model);
    belay.user.write('.codex/config.toml', `${belay.user.read('.codex/config.toml')}[features]\nhooks = false\n`);
    const session = await codex.open({ mode: undefined, skipPermissions: true, prompt: '@write(../outside.txt)' });
    expect(await finished(session, 1)).toMatchObject({
      conversationId: null,
      notices: [expect.stringContaining('hooks switched off')],
    });
    expect(belay.user.read('outside.txt')).toContain('scripted model');
  });
});
