import { Opencode } from '../rig/agents/opencode';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer, SUMMARY } from '../rig/model';
import { describeWith } from '../rig/needs';
import { eventually } from '../rig/waiting';

let belay, model, agent;

const prompt = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });
const finished = (session, turns, outcome) => belay.until(session, { state: 'ready', turns, lastTurn: { outcome } });
const evidenceOf = async ({ id }) => (await belay.run('explain', id)).stdout;

/** Runs a slash command, which opencode takes from its list once that shows. */
async function command(session, name, description) {
  await belay.keys(session, name);
  await belay.screenShows(session, description);
  await agent.press(session, 'submit');
}

/** Types into the open list until one entry of it is left out, and takes the first that remains. */
async function pick(session, entry, { dropping }) {
  await belay.screenShows(session, dropping);
  await belay.keys(session, entry);
  await eventually(async () => !dropping.test(await belay.screen(session)), `the list to narrow to ${entry}`);
  await agent.press(session, 'submit');
}

describeWith(Opencode.tools, 'opencode', () => {
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
    agent = new Opencode(belay, model);
  });
  afterEach(() => belay.dispose().finally(() => model.close()));

  it('tells each way in which a turn waits or ends', async () => {
    const session = await agent.openReady({ size: { cols: 150, rows: 36 } });
    expect(session).toMatchObject({ draft: false, conversationId: null, name: 'opencode' });

    await prompt(session, `Take notes @agent(@write(${belay.project}/notes.txt)) @ask @hold(parent)`);
    await belay.until(session, { waiting: { kind: 'permission', message: 'edit: notes.txt' } });
    await belay.screenShows(session, 'Allow once');
    await agent.allow(session);
    const asked = { kind: 'question', message: 'Which colour?', choices: ['Red', 'Blue', 'Type your own answer'] };
    expect(await belay.until(session, { waiting: asked })).toMatchObject({ turns: 0 });
    await agent.answer(session, 'question', 'submit');
    await model.held('parent');
    await belay.until(session, { state: 'busy' });
    await model.release('parent');
    expect(await finished(session, 1, 'done')).toMatchObject({ filesTouched: [`${belay.project}/notes.txt`] });
    await belay.until(session, { name: 'Take notes' });

    const quotation = '┃  △ Permission required\\n┃   Allow once   Allow always   Reject\\nenter submit  esc dismiss';
    await prompt(session, `@say(${quotation}\\nesc interrupt)`);
    await finished(session, 2, 'done');

    await prompt(session, '@bash(touch refused)');
    await belay.screenShows(session, '$ touch refused');
    await agent.answer(session, 'permission', 'interrupt');
    await finished(session, 3, 'interrupted');

    await prompt(session, '@error now');
    expect((await finished(session, 4, 'failed')).lastTurn.reason).toBe(FAILURE_MESSAGES.error);

    await prompt(session, '@limit now');
    expect((await finished(session, 5, 'limited')).lastTurn.reason).toBe(FAILURE_MESSAGES.limit);
    await belay.until(session, { limit: { continuesItself: true }, scheduled: [] });
    await belay.screenShows(session, '[retrying in');
    await prompt(session, 'After the limit');
    await belay.until(session, ({ queue }) => queue[0]?.reason === 'unreadable');
    await agent.interrupt(session);
    await finished(session, 6, 'done');

    await command(session, '/compact', 'Compact session');
    await belay.screenShows(session, SUMMARY);
    await prompt(session, 'After compacting');
    await model.request('After compacting');
    await finished(session, 7, 'done');
    // A compaction this short can begin and end between two updates of the card.
    expect(await evidenceOf(session)).toMatch(/compactionStarted.*compactionEnded/s);
  });

  it("follows the conversation on screen, keeps choices made inside and the user's own configuration", async () => {
    const mark = (name) => `import fs from 'node:fs'; export default { id: '${name}', async ${name}() {
      fs.writeFileSync('${belay.user.home}/${name}-loaded', 'yes'); return {}; } };`;
    belay.user.write('own/tui.mjs', mark('tui'));
    belay.env.OPENCODE_TUI_CONFIG = belay.user.write('own/tui.json', '{ "plugin": ["./tui.mjs"], /* mine */ }');
    belay.env.OPENCODE_CONFIG_CONTENT = `{ "plugin": ["${belay.user.write('own/server.mjs', mark('server'))}"], }`;

    const options = { model: 'scripted/second', effort: 'high', mode: 'plan', skipPermissions: true };
    const session = await agent.open({ ...options, prompt: 'Alpha work @bash(touch unasked) @hold(alpha)' });
    await belay.until(session, { state: 'busy' });
    expect(await model.request('Alpha work')).toMatchObject({
      model: 'second',
      maxTokens: Opencode.variants.high.max_tokens,
    });
    await model.held('alpha');
    const alpha = await belay.until(session, { name: 'Alpha work' });
    expect([belay.user.read('server-loaded'), belay.user.read('tui-loaded')]).toEqual(['yes', 'yes']);

    // The conversation that is left behind goes on working.
    await command(session, '/new', 'New session');
    await belay.screenShows(session, 'Ask anything');
    expect(await prompt(session, 'Beta work')).toMatchObject({ reason: 'busy' });
    await model.release('alpha');
    await finished(session, 2, 'done');
    const evidence = await evidenceOf(session);
    expect(evidence).toContain('toolStarted bash');
    expect(evidence).not.toMatch(/dialogOpened|waiting/);
    const beta = await belay.until(session, { name: 'Beta work' });
    expect(beta.conversationId).not.toBe(alpha.conversationId);

    await command(session, '/sessions', 'Switch session');
    await pick(session, 'Alpha', { dropping: /● Beta work/ });
    await belay.until(session, { name: 'Alpha work', conversationId: alpha.conversationId });
    await command(session, '/models', 'Switch model');
    await pick(session, 'third', { dropping: / first/ });
    await belay.screenShows(session, 'Select variant');
    await pick(session, 'low', { dropping: /Default/ });
    const chosen = { model: 'third', maxTokens: Opencode.variants.low.max_tokens };
    await prompt(session, 'With another model');
    expect(await model.request('With another model')).toMatchObject(chosen);
    await finished(session, 3, 'done');

    await belay.call('sessions.close', { session: session.id });
    await prompt(session, 'After the resume');
    await belay.call('sessions.resume', { session: session.id });
    // The start and the first request each take seconds, so each has a wait of its own.
    await belay.until(session, ({ queue }) => queue[0]?.status !== 'queued');
    await belay.until(session, { queue: [] });
    expect(await model.request('After the resume')).toMatchObject(chosen);
    expect(await finished(session, 4, 'done')).toMatchObject({ conversationId: alpha.conversationId });
    await belay.screenShows(session, /┃ +Plan auto · third/);
  });
});
