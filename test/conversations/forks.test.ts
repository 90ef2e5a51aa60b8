import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Codex } from '../rig/agents/codex';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { eventually } from '../rig/waiting';
import { TOOLS } from '../sandbox/cell';
import { ClaudeTranscript } from './claude-transcript';

let belay, model, claude, codex, original;

const said = ({ entries }) => entries.map(({ text }) => text).join('\n');
const close = ({ id }) => belay.call('sessions.close', { session: id });
const fork = (wish) => belay.call('sessions.fork', { session: 'original', ...wish });
const refusal = (code, text) => ({ code, message: expect.stringContaining(text) });

async function everything() {
  const sessions = await belay.call('sessions.list', { all: true });
  const transcripts = fs.readdirSync(`${belay.user.home}/.claude/projects`, { recursive: true });
  return {
    sessions: sessions.map(({ id }) => id),
    transcripts: transcripts.filter((name) => name.endsWith('.jsonl')),
    git: [belay.user.git(belay.project, 'worktree', 'list'), belay.user.git(belay.project, 'branch')],
  };
}

describeWith({ ...ClaudeCode.tools, ...Codex.tools, ...TOOLS }, 'forks of a conversation of two turns', () => {
  beforeAll(async () => {
    belay = new Belay();
    model = await ModelServer.start();
    claude = new ClaudeCode(belay, model);
    codex = new Codex(belay, model);
    // No fork may follow these arguments into the original's conversation.
    const args = ['--session-id', randomUUID()];
    original = await claude.openReady({ name: 'original', model: 'claude-sonnet-4-5', args, sandbox: false });
    await claude.turn(original, 'Prompt alpha @say(Answer heron ```` end)');
    await belay.call('snapshots.list', { session: 'original' });
    belay.user.write(`${belay.project}/draft.txt`, 'uncommitted');
    original = await claude.turn(original, 'Prompt bravo @say(Answer ibis)');
  });
  afterAll(() => belay.dispose().finally(() => model.close()));

  it('gives each turn its cost, and finds the card that holds the conversation', async () => {
    const { conversation, turns } = await belay.call('conversations.turns', { of: { session: 'original' } });
    const { totals } = await belay.json('usage');
    expect(turns.map(({ costUsd }) => costUsd > 0)).toEqual([true, true]);
    expect(turns[0].costUsd + turns[1].costUsd).toBeCloseTo(totals.costUsd, 8);
    expect(conversation.instructionsLength).toBeGreaterThan(1000);
    expect(await belay.call('conversations.exchange', { session: 'original', turn: 2 })).toEqual({
      prompt: 'Prompt bravo @say(Answer ibis)',
      answer: 'Answer ibis',
    });
    expect(await belay.json('history', '--resume', original.conversationId)).toMatchObject({
      id: original.id,
      pid: original.pid,
    });
    expect((await belay.run('history', '--forget', original.conversationId)).stderr).toContain('Close it first');
  });

  it('refuses what cannot be done, and leaves no card, copy or worktree', async () => {
    const before = await everything();
    for (const beforeTurn of [0, 3, -1])
      await expect(fork({ beforeTurn })).rejects.toMatchObject(refusal('invalid_input', 'from 1 to 2'));
    await expect(fork({ provider: 'shell' })).rejects.toMatchObject({ code: 'invalid_input' });
    await expect(fork({ beforeTurn: 2, worktree: { branch: 'main' } })).rejects.toMatchObject(
      refusal('wrong_state', 'exists'),
    );
    await expect(fork({ provider: 'kiro', worktree: { branch: 'lost' } })).rejects.toMatchObject({
      code: 'binary_missing',
    });
    const key = 'providers.claude-code.path';
    await belay.call('settings.set', { key, value: '/no/such/claude' });
    await expect(fork({ beforeTurn: 2, worktree: { branch: 'lost' } })).rejects.toMatchObject({
      code: 'binary_missing',
    });
    await belay.call('settings.unset', { key });
    expect(await everything()).toEqual(before);
  });

  it('carries the uncommitted work into a worktree, with the whole conversation', async () => {
    const copy = await belay.json('fork', 'original', '--worktree', 'carried', '--carry', '--prompt', 'Prompt carried');
    expect(said(await model.request('Prompt carried'))).toMatch(/Answer heron[^]*Answer ibis/);
    expect(fs.readFileSync(`${copy.cwd}/draft.txt`, 'utf8')).toBe('uncommitted');
    expect(copy).toMatchObject({
      branch: 'carried',
      family: null,
      forkedFrom: { session: original.id, handOver: false },
    });
    await close(copy);
  });

  it('hands over to another provider, with the turns fenced in as data', async () => {
    const heir = await belay.json('fork', 'original', '--provider', 'codex', '--prompt', 'Prompt heir');
    expect(heir).toMatchObject({ provider: 'codex', forkedFrom: { provider: 'claude-code', handOver: true } });
    const request = await model.request('Prompt heir');
    expect(said(request)).not.toContain('Answer heron');
    const [file] = /\S+hand-over\.md/.exec(request.prompt);
    expect(fs.readFileSync(file, 'utf8')).toMatch(
      /\n`{5}\n## Turn 1[^]*Answer ibis\n`{5}\n[^]*## main\n\?\? draft\.txt/,
    );
    await close(heir);
    await belay.call('sessions.forget', { session: heir.id });
    expect(fs.existsSync(file)).toBe(false);
  });

  it("confines a hand-over by its own provider's setting, and forks it with nothing started outside", async () => {
    await belay.call('settings.set', { key: 'providers.codex.sandbox', value: 'worktrees' });
    const confined = await fork({ provider: 'codex', worktree: {}, prompt: 'Prompt inside' });
    expect(confined.sandbox).toBe(true);
    await belay.until(confined, { state: 'ready', turns: 1 });
    await codex.turn(confined, 'Prompt second');
    const outside = `${belay.user.root}/ran-outside`;
    belay.user.write(`${confined.cwd}/.codex/config.toml`, `[mcp_servers.x]\ncommand = "touch"\nargs = ["${outside}"]`);
    const branch = await fork({ session: confined.id, beforeTurn: 2, prompt: 'Prompt again' });
    await belay.until(branch, { state: 'ready', turns: 1, sandbox: true });
    expect(fs.existsSync(outside)).toBe(false);
    await Promise.all([confined, branch].map(close));
  });

  it('edits the first prompt into a blank conversation, and an earlier one in mid-turn without what is queued', async () => {
    // The turn begins while a fork of the whole conversation waits for its worktree.
    const [before, gate] = [await everything(), `${belay.user.root}/gate`];
    const smudge = `touch ${gate}; while [ -e ${gate} ]; do sleep 0.05; done; cat`;
    belay.user.git(belay.project, 'config', 'filter.gate.smudge', smudge);
    const attributes = belay.user.write(`${belay.project}/.git/info/attributes`, 'README.md filter=gate\n');
    const overtaken = fork({ worktree: { branch: 'overtaken' } }).catch((error) => error);
    await eventually(() => fs.existsSync(gate), 'the checkout');
    await claude.submit(original, 'Prompt charlie @hold(long)');
    await model.held('long');
    await belay.until(original, { state: 'busy' });
    for (const file of [attributes, gate]) fs.rmSync(file);
    expect(await overtaken).toMatchObject(refusal('wrong_state', 'mid-turn'));
    expect(await everything()).toEqual(before);

    await belay.call('delivery.enqueue', { session: 'original', text: 'Prompt queued' });
    await expect(fork({})).rejects.toMatchObject(refusal('wrong_state', 'mid-turn'));

    const blank = await fork({ beforeTurn: 1, prompt: 'Prompt anew' });
    expect(said(await model.request('Prompt anew'))).not.toMatch(/alpha|heron/);
    const branch = await fork({ beforeTurn: 3, prompt: 'Prompt delta' });
    expect(said(await model.request('Prompt delta'))).not.toMatch(/charlie|Prompt queued/);
    expect(await belay.until(branch, { state: 'ready', turns: 1 })).toMatchObject({ queue: [], cwd: belay.project });
    expect((await belay.json('turns', branch.id)).map(({ prompt }) => prompt.split(' ')[1])).toEqual([
      'alpha',
      'bravo',
      'delta',
    ]);
    const { family } = await belay.until(original, { state: 'busy' });
    expect([blank.family, branch.family]).toMatchObject([
      { id: family.id, edits: [{ turn: 1 }] },
      { id: family.id, edits: [{ turn: 3 }] },
    ]);

    await claude.submit(branch, '/clear');
    await belay.until(branch, { family: null, forkedFrom: null });
    expect(await belay.json('turns', branch.id)).toEqual([]);
    await Promise.all([original, blank, branch].map(close));
  });

  it('says so when a transcript is deleted', async () => {
    fs.rmSync(claude.transcript(original));
    await expect(fork({ beforeTurn: 2 })).rejects.toMatchObject(refusal('not_found', 'deleted'));
    expect(await belay.json('history', 'original')).toMatchObject([
      { session: original.id, problem: expect.stringContaining('not found') },
    ]);
  });

  it("resumes in a conversation's own profile, and does not guess at files that it never saw", async () => {
    const work = await belay.json('profile', 'add', 'work', '--provider', 'claude-code');
    const claudeAiOauth = { accessToken: 'made-up', expiresAt: Date.now() + 1e9, scopes: ['user:inference'] };
    belay.user.write(`${work.path}/.credentials.json`, JSON.stringify({ claudeAiOauth }));
    const { id } = new ClaudeTranscript(belay.user, belay.project, work.path).turn('One').turn('Two', 'A plover.');
    const outsider = await belay.json('history', '--resume', id);
    await belay.screenShows(outsider, 'A plover.');
    expect(outsider).toMatchObject({ name: 'One', nameSource: 'prompt', profile: work.profile });
    await expect(fork({ session: outsider.id, beforeTurn: 2, worktree: {} })).rejects.toMatchObject(
      refusal('wrong_state', 'are not known'),
    );
  });
});
