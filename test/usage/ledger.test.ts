import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { append, jsonLines, response, rowsBy, title, transcript } from './records';

// One Belay serves all: each test has conversations and days of its own.
let belay;
beforeAll(() => void (belay = new Belay()));
afterAll(() => belay.dispose());

const conversation = async (id) => (await rowsBy(belay, 'conversation'))[id];
const on = (day) => ({ since: day, until: day });
const skippedIn = async (file) => (await belay.call('usage.report', {})).skipped.find(({ path }) => path === file);

it('says that nothing is recorded, and gives no zero for it', async () => {
  const nothing = { freshInput: null, cacheRead: null, cacheWrite: null, output: null, costUsd: null };
  expect(await belay.json('usage')).toMatchObject({ totals: { ...nothing, unpricedModels: [] }, rows: [] });
  expect((await belay.run('usage')).stdout).toBe('No usage recorded.\n');
});

describe('a response', () => {
  it('counts once with its final figures, however it is repeated, and outlives its transcript', async () => {
    const file = transcript(belay, 'repeats', response('r1', { input: 10, output: 1 }));
    expect(await conversation('repeats')).toMatchObject({ freshInput: 10, output: 1 });
    append(file, response('r1', { input: 10, output: 40 }), response('r2', { input: 5, read: 85, output: 2 }));
    append(file, response('r1', { input: 10, output: 1 }));
    const whole = { freshInput: 15, cacheRead: 85, cacheWrite: 0, output: 42, cacheShare: 0.85 };
    expect(await conversation('repeats')).toMatchObject(whole);

    fs.rmSync(file);
    await belay.json('restart');
    expect(await conversation('repeats')).toMatchObject(whole);
  });

  it('counts where a long folder and branch stand before it, as older versions wrote them', async () => {
    const before = { cwd: `/work/${'deep/'.repeat(100)}shop`, gitBranch: 'b'.repeat(250) };
    transcript(belay, 'older', { ...before, ...response('old1', { input: 7 }, before) });
    expect(await conversation('older')).toMatchObject({ freshInput: 7 });
  });

  it.each([
    ['names its origin', 'a', { session_id: 'a-parent', at: '2026-01-05T10:00:00Z' }],
    ['has a new time', 'b', { at: '2026-01-06T09:00:00Z' }],
  ])('stays with its own conversation and day when a fork has a copy that %s', async (_, name, copied) => {
    const first = (fields) => response(`${name}1`, { input: 100 }, fields);
    for (const fork of ['x', 'y']) {
      const own = response(`${name}${fork}`, { input: 50 }, { at: '2026-01-06T10:00:00Z' });
      transcript(belay, `${name}-${fork}`, first(copied), own);
    }
    // The forks are read first.
    await belay.call('usage.catchUp', {});
    transcript(belay, `${name}-parent`, first({ at: '2026-01-05T10:00:00Z' }));

    const rows = await rowsBy(belay, 'conversation');
    expect(['parent', 'x', 'y'].map((each) => rows[`${name}-${each}`].freshInput)).toEqual([100, 50, 50]);
    expect((await rowsBy(belay, 'conversation', on('2026-01-05')))[`${name}-parent`].freshInput).toBe(100);
    expect(Object.keys(await rowsBy(belay, 'conversation', on('2026-01-05')))).not.toContain(`${name}-x`);
  });

  it("of a sub-agent counts once, for its parent, though the parent's tool result repeats it", async () => {
    const rolledUp = { type: 'user', toolUseResult: { usage: { input_tokens: 7, output_tokens: 3 } } };
    transcript(belay, 'lead', response('l1', { input: 20, output: 1 }), rolledUp);
    transcript(belay, 'lead/subagents/agent-1', response('s1', { input: 7, output: 3 }));
    expect(await conversation('lead')).toMatchObject({ freshInput: 27, output: 4 });
  });

  it('is priced by its own model, with each kind of cache write at its own rate', async () => {
    const at = '2026-02-01T12:00:00Z';
    const tokens = { input: 1000, read: 10_000, write5m: 2000, write1h: 4000, output: 100 };
    transcript(
      belay,
      'models',
      response('m1', tokens, { at }),
      response('m2', tokens, { at, model: 'claude-haiku-4-5-20251001' }),
      response('m3', tokens, { at, model: 'claude-unheard-of' }),
      response('m4', {}, { at, model: '<synthetic>' }),
    );
    const opus = (1000 * 5 + 10_000 * 0.5 + 2000 * 6.25 + 4000 * 10 + 100 * 25) / 1e6;
    const { totals, rows } = await belay.json('usage', '--by', 'model', '--since', '2026-02-01', '--until', '20260201');
    expect(rows).toMatchObject([
      { key: 'claude-opus-4-8', cacheWrite: 6000, costUsd: expect.closeTo(opus, 9), estimated: true },
      { key: 'claude-haiku-4-5-20251001', costUsd: expect.closeTo(opus / 5, 9), unpricedModels: [] },
      { key: 'claude-unheard-of', output: 100, costUsd: null, unpricedModels: ['claude-unheard-of'] },
    ]);
    expect(totals).toMatchObject({ costUsd: expect.closeTo(opus * 1.2, 9), unpricedModels: ['claude-unheard-of'] });

    const { stdout } = await belay.run('usage', '--by', 'model', '--since', '2026-02-01', '--until', '2026-02-01');
    expect(stdout).toMatch(/^claude-unheard-of +1,000 +10,000 +6,000 +100 +59% +no price$/m);
    expect(stdout).toMatch(/^Total .* ~\$0\.08\+\n\n~ marks an estimate.*\nNo price for claude-unheard-of/m);
  });

  it("takes the CLI's own cost over an estimate, less what a fork started with", async () => {
    const at = (hour) => `2026-02-02T${hour}:00:00Z`;
    const saved = (hour, inputTokens, costUSD) => ({
      type: 'cost-state',
      totalCostUSD: costUSD,
      startTime: Date.parse(at(hour)),
      totalDuration: 1000,
      modelUsage: {
        'claude-opus-4-8': {
          inputTokens,
          outputTokens: 0,
          cacheReadInputTokens: 0,
          cacheCreationInputTokens: 0,
          costUSD,
        },
      },
    });
    const first = response('o1', { input: 100 }, { at: at(10), session_id: 'own' });
    transcript(belay, 'own', first, saved(10, 100, 1));
    transcript(belay, 'own-fork', first, response('o2', { input: 50 }, { at: at(11) }), saved(11, 150, 1.5));
    expect(await rowsBy(belay, 'conversation', on('2026-02-02'))).toMatchObject({
      own: { costUsd: 1, estimated: false },
      'own-fork': { costUsd: 0.5, estimated: false },
    });
  });
});

describe('a report', () => {
  it("has the days of the caller's time zone", async () => {
    transcript(belay, 'late', response('z1', { output: 1 }, { at: '2026-04-10T18:20:00Z' }));
    const dayIn = async (TZ) =>
      (await belay.json('usage', '--since', '2026-04-09', '--until', '2026-04-12', { env: { TZ } })).rows.map(
        ({ key }) => key,
      );
    expect(await dayIn('Asia/Kolkata')).toEqual(['2026-04-10']);
    expect(await dayIn('Asia/Kathmandu')).toEqual(['2026-04-11']);

    const noticeIn = async (TZ) => (await belay.run('usage', { env: { TZ } })).stderr;
    for (const TZ of ['JST-9', 'CET-1CEST']) expect(await noticeIn(TZ)).toContain(`TZ=${TZ} names no zone`);
    for (const TZ of ['UTC0', 'EST5EDT', 'Etc/GMT-9']) expect(await noticeIn(TZ)).not.toContain('TZ=');
  });

  it('counts a worktree and a subfolder for their repository, also once the worktree is gone', async () => {
    const worktree = `${belay.user.home}/fix`;
    belay.user.git(belay.project, 'worktree', 'add', worktree);
    const at = '2026-05-01T12:00:00Z';
    transcript(belay, 'in-worktree', response('p1', { output: 1 }, { at, cwd: worktree }));
    transcript(belay, 'in-folder', response('p2', { output: 2 }, { at, cwd: belay.user.folder('shop/src') }));
    await belay.call('usage.catchUp', {});
    belay.user.git(belay.project, 'worktree', 'remove', worktree);
    expect(await rowsBy(belay, 'project', on('2026-05-01'))).toEqual({
      [belay.project]: expect.objectContaining({ output: 3 }),
    });
  });

  it('gives the size of the instructions in code points and never their text, and keeps titles as text', async () => {
    const instructions = {
      type: 'attachment',
      attachment: { type: 'prompt_snapshot', systemPrompt: ['Secret ', '😀é'] },
    };
    const at = '2026-06-01T12:00:00Z';
    transcript(belay, 'sheet', instructions, response('c1', { output: 4e4 }, { at }), title('=SUM(A1)'), {
      type: 'ai-title',
      aiTitle: 'Later',
    });
    transcript(belay, 'escape', response('c2', { output: 2e4 }, { at }), title('a, "b"\n\x1b[2J'));
    const words = ['usage', '--by', 'conversation', '--since', '2026-06-01', '--until', '2026-06-01'];

    const report = await belay.json(...words);
    expect(report.rows[0].conversation).toMatchObject({ title: '=SUM(A1)', instructionsLength: 9 });
    expect(JSON.stringify(report)).not.toContain('Secret');
    expect((await belay.run(...words, '--csv')).stdout.split('\n')).toEqual([
      'conversation,title,provider,project,instructionsLength,freshInput,cacheRead,cacheWrite,output,costUsd,estimated,credits,unpricedModels',
      "sheet,'=SUM(A1),claude-code,/work/shop,9,0,0,0,40000,1,true,,",
      'escape,"a, ""b"" [2J",claude-code,/work/shop,,0,0,0,20000,0.5,true,,',
      '',
    ]);
    expect((await belay.run(...words)).stdout).not.toContain('\x1b');
  });

  it.each([
    [['--since', '2026-02-30'], 2, /Give a day such as/],
    [['--by', 'week'], 2, /day, model, provider/],
    [['--since', '2026-02-02', '--until', '2026-02-01'], 2, /Swap the two/],
  ])('refuses %j', async (words, status, stderr) => {
    expect(await belay.run('usage', ...words)).toEqual({ status, stdout: '', stderr: expect.stringMatching(stderr) });
  });
});

describe('bad input', () => {
  it('costs only its own lines, and is reported', async () => {
    const good = (n) => jsonLines(response(`bad${n}`, { output: n })).replace('\n', '\r\n');
    const huge = jsonLines({ type: 'user', message: { content: 'x'.repeat(50 * 2 ** 20) } });
    const unknown = jsonLines({ type: 'novelty' }, { type: 'novelty', usage: { input_tokens: 9 } });
    const impossible = jsonLines(
      response('negative', { output: -5 }),
      response('timeless', { output: 5 }, { at: 'soon' }),
    );
    const file = transcript(belay, 'bad');
    const torn = good(1000).slice(0, 80);
    fs.writeFileSync(
      file,
      `\uFEFF${good(1)}{"type":"assist\n${unknown}${good(10)}${huge}${impossible}${good(100)}${torn}`,
    );

    expect((await conversation('bad')).output).toBe(111);
    expect(await skippedIn(file)).toEqual({ path: file, corrupt: 1, tooLong: 1, unknown: 3, torn: 1 });
    expect((await belay.run('usage')).stderr).toBe(
      'belay: Skipped in ~/.claude/projects/-work-shop/bad.jsonl: 1 corrupt line, 1 line over 16 MB, 3 records of an unknown kind, an unfinished last line.\n',
    );

    fs.appendFileSync(file, good(1000).slice(80));
    expect((await conversation('bad')).output).toBe(1111);
    expect(await skippedIn(file)).toMatchObject({ corrupt: 1, torn: 0 });
    fs.rmSync(file);
    expect(await skippedIn(file)).toBeUndefined();
  });

  it('loses and repeats nothing when a file is truncated or replaced', async () => {
    const responses = (...outputs) => outputs.map((output) => response(`t${output}`, { output }));
    const file = transcript(belay, 'cut', ...responses(1, 2, 4));
    expect((await conversation('cut')).output).toBe(7);
    transcript(belay, 'cut', ...responses(8));
    expect((await conversation('cut')).output).toBe(15);
    fs.renameSync(belay.user.write('draft', jsonLines(...responses(16, 1, 8, 32))), file);
    expect((await conversation('cut')).output).toBe(63);
  });

  it('names a file that cannot be read and a plugin that fails, and counts the rest', async () => {
    const database = belay.user.write('.local/share/opencode/opencode.db', 'not a database, and long enough to tell');
    const folder = belay.user.folder('.claude/projects/-work-shop/folder.jsonl');
    belay.dropPlugin(
      'broken.mjs',
      `export default { apiVersion: 1, id: 'broken', name: 'Broken', binaries: ['broken'], setup: () => ({
        spawn: { accepts: [], launch: () => ({ args: [] }) },
        usage: { sources() { throw new Error('no store'); }, read: () => ({}) } }) };`,
    );
    await belay.json('restart');
    const { skipped, problems, totals } = await belay.json('usage');
    expect(skipped).toMatchObject([
      { path: folder, error: 'it is not a file' },
      { path: database, error: expect.stringContaining('not a database') },
    ]);
    expect(problems).toEqual(['Plugin broken failed in usage.sources: no store']);
    expect(totals.output).toBeGreaterThan(0);
  });
});

describe('accounts', () => {
  it('are each read, and a conversation that was moved to another counts once', async () => {
    const at = '2026-07-01T12:00:00Z';
    const before = response('moved1', { output: 1 }, { at });
    transcript(belay, 'moved', before);
    await belay.call('usage.catchUp', {});
    belay.user.write(`${belay.user.bin}/claude`, '#!/bin/sh\necho 2.1.358', { executable: true });
    await belay.call('providers.list');
    await belay.json('profile', 'add', 'Work', '--provider', 'claude-code');
    const [folder] = fs.readdirSync(`${belay.home}/profiles`);
    belay.user.write(
      `${belay.home}/profiles/${folder}/projects/-work-shop/moved.jsonl`,
      jsonLines(before, response('moved2', { output: 2 }, { at })),
    );
    expect(await rowsBy(belay, 'profile', on('2026-07-01'))).toMatchObject({
      default: { output: 1 },
      Work: { output: 2 },
    });
  });
});
