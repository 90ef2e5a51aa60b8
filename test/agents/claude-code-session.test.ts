import fs from 'node:fs';
import path from 'node:path';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { eventually } from '../rig/waiting';

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

const said = ({ entries }) => entries.map(({ text }) => text.trim());

async function reopen({ id }) {
  await belay.call('sessions.close', { session: id });
  return belay.until(await belay.call('sessions.resume', { session: id }), { state: 'ready' });
}

describeWith(ClaudeCode.tools, 'a session of a real Claude Code', () => {
  it('resumes with its history, and with the model and mode that were chosen inside', async () => {
    belay.env.CLAUDE_CONFIG_DIR = belay.user.folder('elsewhere');
    const claude = new ClaudeCode(belay, model);
    belay.user.write('elsewhere/.claude.json', belay.user.read('.claude.json'));
    const opened = await claude.openReady({ model: 'haiku', effort: 'low' });

    const session = await reopen(opened);
    expect(session.conversationId).toBe(opened.conversationId);
    await claude.turn(session, 'first words');
    expect((await model.request('first words')).model).toContain('haiku');

    await belay.keys(session, '\x1b[Z');
    await belay.screenShows(session, 'accept edits on');
    await claude.submit(session, '/model');
    await belay.screenShows(session, 'Select model');
    await belay.keys(session, '\x1b[A');
    await belay.screenShows(session, /❯ \d\. Sonnet/);
    await belay.keys(session, 's');
    await belay.screenShows(session, /Switch model\?|Set model to/);
    await claude.press(session, 'submit');
    await belay.screenShows(session, 'Set model to');
    await claude.turn(session, '@say(The word is heron)');

    expect(await reopen(session)).toMatchObject({ conversationId: opened.conversationId, turns: 2 });
    await belay.screenShows(session, 'accept edits on');
    await belay.screenShows(session, 'low effort');
    await claude.turn(session, 'which word?');
    const request = await model.request('which word?');
    expect(said(request)).toEqual(expect.arrayContaining(['first words', 'The word is heron']));
    expect(request.model).toContain('sonnet');
  });

  it("follows /clear and /resume, and takes the conversation's title until the user names it", async () => {
    const claude = new ClaudeCode(belay, model);
    const session = await claude.open({ prompt: '--fix the login page before Friday' });
    await belay.until(session, { state: 'ready', turns: 1, name: '--fix the login page before Friday' });

    await belay.call('sessions.rename', { session: session.id, name: 'mine' });
    await claude.submit(session, '/rename theirs');
    await belay.screenShows(session, '─ theirs ─');
    await claude.submit(session, '/clear');
    const cleared = await belay.until(session, ({ conversationId }) => conversationId !== session.conversationId);

    expect(await reopen(session)).toMatchObject({ conversationId: cleared.conversationId, turns: 1 });
    await belay.screenShows(session, 'manual mode on');
    await claude.submit(session, `/resume ${session.conversationId}`);
    const back = await belay.until(session, { conversationId: session.conversationId, state: 'ready' });
    expect(back).toMatchObject({ name: 'mine', nameSource: 'user', turns: 1 });
    const { evidence } = await belay.call('sessions.explain', { session: session.id });
    expect(evidence.map(({ text }) => text)).toContain('titleChanged');

    await belay.call('sessions.close', { session: session.id });
    const continued = await claude.open({ args: ['--resume', session.conversationId] });
    await belay.until(continued, { conversationId: session.conversationId });
    expect(await reopen(continued)).toMatchObject({ conversationId: session.conversationId });
  });

  it('inherits nothing from the Claude Code that started Belay, and so writes its transcript', async () => {
    const claude = new ClaudeCode(belay, model);
    const outer = await claude.open({ prompt: '@bash(env -0 > ~/tool.env)' });
    await claude.allow(outer);
    await belay.until(outer, { state: 'ready', turns: 1 });
    const toolEnv = belay.user.read('tool.env').split('\0').filter(Boolean);
    const added = toolEnv.map((pair) => pair.split(/=(.*)/s)).filter(([name]) => !(name in belay.env));
    const ofTheAgent = Object.fromEntries(added.filter(([name]) => /CLAUDE|GIT_EDITOR/.test(name)));
    expect(ofTheAgent).toMatchObject({ CLAUDECODE: '1', CLAUDE_CODE_CHILD_SESSION: '1', GIT_EDITOR: 'true' });

    await belay.json('restart', { env: ofTheAgent });
    const shell = await belay.open({ provider: 'shell', args: ['sh', '-c', 'env > ~/session.env'] });
    await belay.until(shell, { state: 'exited' });
    const names = belay.user.read('session.env').match(/^\w+(?==)/gm);
    expect(names).toContain('CLAUDE_CODE_TMPDIR');
    expect(names.filter((name) => name in ofTheAgent)).toEqual([]);

    const session = await claude.open({ prompt: 'remember this' });
    await belay.until(session, { state: 'ready', turns: 1 });
    await belay.call('sessions.close', { session: session.id });
    expect(fs.readFileSync(claude.transcript(session), 'utf8')).toContain('remember this');
  });

  it("leaves the user's settings and hooks alone, and shows nothing of a dead host", async () => {
    const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'touch ~/stopped' }] }] };
    const settings = belay.user.write('.claude/settings.json', JSON.stringify({ hooks }));
    const { mtimeMs } = fs.statSync(settings);
    const claude = new ClaudeCode(belay, model);
    const session = await claude.open({ prompt: '@hold(turn) @read(README.md) @say(Read it)' });
    await model.held('turn');
    const { pid } = await belay.until(session, { state: 'busy' });

    await belay.killHost();
    await model.release('turn');
    await eventually(() => fs.existsSync(path.join(belay.user.home, 'stopped')), "the user's own hook");
    await belay.start();

    const ended = await belay.until(session, { state: 'ready' });
    expect(ended).toMatchObject({ pid, turns: 1, unread: true, lastTurn: { outcome: 'done' } });
    await belay.screenShows(session, '● Read it');
    expect(await belay.screen(session, { history: true })).not.toMatch(/hook|error|fail/i);
    await belay.call('sessions.close', { session: session.id });
    expect(fs.statSync(settings).mtimeMs).toBe(mtimeMs);
    expect(fs.existsSync(path.join(belay.project, '.claude'))).toBe(false);
  });
});
