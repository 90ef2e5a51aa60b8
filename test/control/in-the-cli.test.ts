import { once } from 'node:events';
import net from 'node:net';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Codex } from '../rig/agents/codex';
import { Omp } from '../rig/agents/omp';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith, itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

const listening = (session) =>
  belay.until(session, ({ state, controls }) => state === 'ready' && controls.includes('note'));
const lastOf = ({ entries }, role) => entries.findLast((entry) => entry.role === role).text;

/** A proxy that passes nothing on, and keeps all that it is sent. */
async function startProxy() {
  const proxy = { heard: '' };
  const server = net.createServer((socket) =>
    socket.on('error', () => {}).once('data', (data) => ((proxy.heard += data), socket.destroy())),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  belay.onDispose(() => server.close());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Has a stub named "api" ask the session something, and holds the turn that this starts. */
async function oweAnAnswer(stubs, session) {
  const api = await stubs.openReady({ name: 'api' });
  const asApi = belay.clientWith(() => api.env.BELAY_TOKEN);
  const { ticket } = await asApi('errands.send', { session: session.id, text: '@hold(errand) @say(It is heron)' });
  await model.held('errand');
  return ticket;
}

async function expectLineToGo(session) {
  await model.release('errand');
  await eventually(async () => !(await belay.screen(session)).includes('belay:'), 'the errand line to go');
}

describeWith(ClaudeCode.tools, 'Claude Code', () => {
  it("shows the errand line beside the user's status line, and no trace of a host that died", async () => {
    const [claude, stubs] = [new ClaudeCode(belay, model, { trusted: false }), new Stubs(belay)];
    belay.user.write(
      '.claude/settings.json',
      JSON.stringify({ statusLine: { type: 'command', command: 'echo my own line' } }),
    );
    const session = await claude.open();
    await belay.until(session, ({ waiting }) => waiting?.kind === 'trust' && waiting.choices.length > 0);
    await belay.json('answer', session.id, 'Yes, I trust');
    await listening(session);
    expect(await belay.screenShows(session, 'my own line')).not.toContain('belay:');

    const ticket = await oweAnAnswer(stubs, session);
    expect(await belay.screenShows(session, 'belay: owes "api" an answer')).toMatch(
      /manual mode on[^]*my own line|my own line[^]*manual mode on/,
    );
    await belay.killHost();
    await belay.start();
    expect(await belay.screenShows(session, 'belay: owes "api" an answer')).not.toMatch(/error|refused|failed/i);
    await expectLineToGo(session);
    expect(await belay.call('errands.wait', { ticket })).toMatchObject({
      errand: { answer: expect.stringContaining('heron') },
    });
  });

  it('leaves a draft alone at a dialog, and takes a prompt and a new effort after Esc', async () => {
    const claude = new ClaudeCode(belay, model);
    const session = await listening(await claude.open());
    await belay.call('delivery.enqueue', { session: session.id, text: '@hold(first) @bash(touch made.txt)' });
    await model.held('first');
    await belay.keys(session, 'half a thought');
    await belay.screenShows(session, 'half a thought');
    await model.release('first');
    await belay.until(session, ({ waiting }) => waiting?.choices.length > 0);
    expect((await belay.run('answer', session.id, 'allow')).stderr).toContain('holds a draft');

    await belay.call('sessions.interrupt', { session: session.id });
    await belay.json('tune', session.id, '--effort', 'low');
    await belay.call('delivery.enqueue', { session: session.id, text: '@say(Second)' });
    // The CLI reports the end of a turn before it paints it, and only that screen shows the draft as one.
    expect(await belay.until(session, { state: 'ready', turns: 2, queue: [], draft: true })).toMatchObject({
      effort: 'low',
      meter: { effort: 'low' },
    });
    expect((await model.request('Second')).effort).toBe('low');
    expect(await belay.screen(session)).toMatch(/❯\shalf a thought\n/);
  });

  itLong('runs a sub-agent as a card once that is switched on, and gets its report back', async () => {
    const claude = new ClaudeCode(belay, model);
    const session = await listening(await claude.open());
    await claude.turn(session, '@agent(@say(From inside))');
    expect(await belay.call('sessions.list')).toHaveLength(1);

    await belay.json('config', 'set', 'providers.claude-code.subAgentsAsCards', 'true');
    await belay.call('delivery.enqueue', {
      session: session.id,
      text: '@agent(@hold(worker) @say(The word is heron)) @say(Relayed)',
    });
    await model.held('worker');
    const [, worker] = await belay.call('sessions.list');
    expect(worker).toMatchObject({
      name: 'Look around',
      openedBy: session.id,
      provider: 'claude-code',
      model: expect.stringContaining('opus'),
    });
    await belay.killHost();
    await model.release('worker');
    await belay.start();
    const relayed = await model.request(
      ({ prompt, entries }) =>
        prompt.includes('Relayed') &&
        entries.at(-1).role !== 'user' &&
        entries.filter(({ role }) => role === 'tool').length > 1,
    );
    expect(lastOf(relayed, 'tool')).toContain('The word is heron');
    expect(await belay.call('errands.list')).toMatchObject([{ status: 'answered', collected: true }]);

    // With auto mode in reach, plan mode would stop on a notice about billing.
    belay.user.write('.claude/settings.json', JSON.stringify({ permissions: { disableAutoMode: 'disable' } }));
    const planner = await listening(await claude.open({ mode: 'plan' }));
    await claude.turn(planner, '@agent(@say(Only reading))');
    expect(await belay.call('errands.list')).toHaveLength(1);
  });

  it("sends no token to a proxy that the user's settings force on it, and is typed to instead", async () => {
    const proxy = await startProxy();
    const claude = new ClaudeCode(belay, model);
    const modelPort = new URL(belay.env.ANTHROPIC_BASE_URL).port;
    const exempt = `127.0.0.1:${modelPort}`;
    const env = { HTTP_PROXY: proxy.url, http_proxy: proxy.url, NO_PROXY: exempt, no_proxy: exempt };
    belay.user.write('.claude/settings.json', JSON.stringify({ env }));
    const session = await claude.openReady();
    await belay.call('delivery.enqueue', { session: session.id, text: '@say(Typed)' });
    expect((await belay.until(session, { turns: 1, queue: [] })).controls).toEqual(['command', 'interrupt', 'answer']);
    expect(proxy.heard).not.toContain('/api/control');
  });
});

describeWith(Omp.tools, 'omp', () => {
  it('shows the errand line, with a proxy set that never hears of it', async () => {
    const proxy = await startProxy();
    const [omp, stubs] = [new Omp(belay, model), new Stubs(belay)];
    const exempt = `127.0.0.1:${new URL(model.urlFor('port', { protocol: {} })).port}`;
    Object.assign(belay.env, { HTTP_PROXY: proxy.url, http_proxy: proxy.url, NO_PROXY: exempt, no_proxy: exempt });
    const session = await listening(await omp.open());
    await oweAnAnswer(stubs, session);
    await belay.screenShows(session, 'belay: owes "api" an answer');
    await expectLineToGo(session);
    expect(proxy.heard).not.toContain('/api/control');
  });
});

describeWith(Codex.tools, 'Codex', () => {
  it("tells an errand's turn from that of the draft which was sent ahead of it, and queues nothing out of sight", async () => {
    const codex = new Codex(belay, model);
    const session = await codex.openReady();
    await codex.turn(session, 'hello');
    await belay.until(session, { nameSource: 'provider' });
    await belay.keys(session, '@say(From the person) please');
    await belay.until(session, { draft: true });
    const { ticket } = await belay.call('errands.send', { session: session.id, text: '@say(From the errand)' });
    await belay.until(session, ({ queue }) => queue[0]?.status === 'sent');
    await codex.press(session, 'submit');
    const { errand } = await belay.call('errands.wait', { ticket });
    expect(errand.answer.trim()).toBe('From the errand');
    await belay.until(session, { state: 'ready', turns: 3, queue: [] });

    // Codex has not named the new conversation yet, so its queue would run this in the old one.
    await belay.call('delivery.command', { session: session.id, text: '/clear' });
    await belay.screenShows(session, /^(?![^]*From the errand)[^]*Ask Codex/);
    await belay.until(session, { state: 'ready', queue: [] });
    await belay.keys(session, 'half');
    await belay.until(session, { draft: true });
    await belay.call('delivery.enqueue', { session: session.id, text: 'In the new one' });
    await belay.until(session, ({ queue }) => queue[0]?.reason === 'draft');
  });
});
