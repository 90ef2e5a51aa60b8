import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { ClaudeTranscript } from './claude-transcript';

let belay, stubs;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  await belay.call('projects.add', { path: belay.project });
});
afterAll(() => belay.dispose());
afterEach(() => fs.rmSync(`${belay.user.home}/.claude`, { recursive: true, force: true }));

const talk = (cwd = belay.project) => new ClaudeTranscript(belay.user, cwd);
const keyOf = ({ id }) => ({ provider: 'claude-code', conversationId: id });
const turnsOf = (transcript, page) => belay.call('conversations.turns', { of: keyOf(transcript), ...page });

async function search(query = '') {
  await belay.call('history.catchUp');
  return (await belay.call('history.search', { query })).rows;
}
const idsFor = async (query) => (await search(query)).map(({ conversationId }) => conversationId).sort();

it('lists what was said in a project, its subfolders and its worktrees, and says when a checkout is gone', async () => {
  const worktree = `${belay.user.root}/elsewhere`;
  belay.user.git(belay.project, 'worktree', 'add', '-b', 'side', worktree);
  const inside = [belay.project, `${belay.project}/src`, worktree].map((cwd) => talk(cwd).turn('Look', 'A heron.'));
  const outside = talk(`${belay.project}-old`).turn('Look', 'Another heron.');
  expect(await idsFor('heron')).toEqual(inside.map(({ id }) => id).sort());
  expect((await turnsOf(outside)).turns).toMatchObject([{ answer: 'Another heron.' }]);
  expect(await idsFor('another')).toEqual([]);

  belay.user.git(belay.project, 'worktree', 'remove', worktree);
  const { id } = inside[2].turn('Again', 'An ibis.');
  expect(await belay.json('history', 'ibis')).toMatchObject([
    {
      conversationId: id,
      provider: 'claude-code',
      title: 'Look',
      cwd: worktree,
      snippet: 'An ibis.',
      folderGone: true,
    },
  ]);
  expect((await belay.run('history', 'ibis')).stdout).toContain('elsewhere (gone)');
  expect(await belay.run('history', '--resume', id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is gone. It can still be read'),
  });
  expect((await belay.run('turns', '--conversation', id.slice(0, 8))).stdout).toContain(
    '## Turn 2\n\n> Again\n\nAn ibis.',
  );
  expect(await belay.call('sessions.list', { all: true })).toEqual([]);

  await belay.call('projects.add', { path: belay.user.folder(outside.cwd) });
  expect(await idsFor('another')).toEqual([outside.id]);
  expect(await belay.json('history', '--project', outside.cwd)).toHaveLength(1);
});

it('finds words of any script, and takes quotes and operators for text', async () => {
  const said = {
    chinese: '我们修复了登录页面的错误',
    reversed: '录登',
    japanese: 'データベースを移行した',
    korean: '로그인을 고쳤습니다',
    thai: 'แก้ไขการเข้าสู่ระบบแล้ว',
    hindi: 'लॉगिन ठीक किया',
    french: 'Le CAFÉ est prêt 🚀',
    russian: 'Исправлена Ошибка',
    code: 'Call user_id.check() or NOT, near the "end"',
  };
  const names = new Map(Object.entries(said).map(([name, text]) => [talk().turn('Go', text).id, name]));
  await belay.call('history.catchUp');
  const found = {
    登录: 'chinese',
    '错误 登录': 'chinese',
    録: '',
    ベース: 'japanese',
    로그인: 'korean',
    ระบบ: 'thai',
    ठीक: 'hindi',
    cafe: 'french',
    '🚀': 'french',
    ошибк: 'russian',
    'user_id.check()': 'code',
    '"near the end"': 'code',
    '"the near"': '',
    '"end': 'code',
    NOT: 'code',
    'cafe OR call': '',
    'NEAR(the end)': 'code',
    'text:cafe': '',
    '-cafe ^prêt*': 'french',
    "'; DROP TABLE words; --": '',
    '"': '',
    '*': '',
  };
  for (const [query, name] of Object.entries(found)) {
    const { rows } = await belay.call('history.search', { query });
    expect([query, rows.map(({ conversationId }) => names.get(conversationId)).join()]).toEqual([query, name]);
  }
  const [{ snippet, match }] = await search('登录');
  expect(snippet.slice(match.start, match.end)).toBe('登录');
});

it('follows a transcript as it grows, is rewound, replaced and deleted, and never writes to it', async () => {
  const transcript = talk().turn('First about cranes', 'Yes.');
  const afterFirst = transcript.last;
  expect(await idsFor('cranes')).toEqual([transcript.id]);
  transcript.turn('Second', 'Storks.').says('And egrets.');
  expect(await search('egrets cranes')).toMatchObject([{ turns: 2, match: { turn: 2 } }]);

  transcript.line({ type: 'system' }).last = afterFirst;
  transcript.turn('Second, better', 'Geese.');
  const written = fs.readFileSync(transcript.file);
  expect(await idsFor('storks')).toEqual([]);
  expect((await turnsOf(transcript)).turns.map(({ prompt }) => prompt)).toEqual([
    'First about cranes',
    'Second, better',
  ]);
  expect(fs.readFileSync(transcript.file)).toEqual(written);

  fs.writeFileSync(transcript.file, '');
  transcript.turn('All new', 'Swans. '.repeat(500));
  expect([await idsFor('cranes'), await idsFor('swans')]).toEqual([[], [transcript.id]]);
  fs.rmSync(transcript.file);
  expect(await idsFor('swans')).toEqual([]);
  await expect(turnsOf(transcript)).rejects.toMatchObject({
    code: 'not_found',
    message: expect.stringContaining('deleted'),
  });
});

it('pages a conversation that spans many reads, and exports all of it', async () => {
  const transcript = talk();
  for (let turn = 1; turn <= 230; turn++) {
    transcript.turn(`Prompt ${turn}`, 'Looking.').line({ type: 'attachment', padding: 'x'.repeat(20_000) });
    transcript.says(
      { type: 'tool_use', name: 'Write', input: { file_path: `${belay.project}/${turn}.txt` } },
      `Answer ${turn}`,
    );
  }
  const latest = await turnsOf(transcript, { limit: 2 });
  expect(latest).toMatchObject({ conversation: { turns: 230 }, turns: [{ turn: 229 }, { files: ['230.txt'] }] });
  expect(await turnsOf(transcript, { from: 231 })).toMatchObject({ turns: [] });
  const all = await belay.json('turns', '--conversation', transcript.id);
  expect(all.map(({ answer }) => answer)).toEqual(all.map((_, at) => `Answer ${at + 1}`));
  expect(all).toHaveLength(230);
  const { markdown } = await belay.call('conversations.export', { of: keyOf(transcript) });
  expect(markdown).toContain('## Turn 230\n\n> Prompt 230\n\nLooking.\n\n- Write `230.txt`\n\nAnswer 230');
});

it('reads around damage, and says what it cannot read', async () => {
  const torn = talk().turn('Before');
  fs.appendFileSync(torn.file, '{"type":"user", oops\n\0\0\0\n');
  const { conversation, turns } = await turnsOf(torn.turn('After'));
  expect(turns.map(({ prompt }) => prompt)).toEqual(['Before', 'After']);
  expect(conversation.notices).toEqual([expect.stringContaining('damaged')]);
  expect(await search('after')).toMatchObject([{ problem: expect.stringContaining('damaged') }]);

  for (const content of [
    '\x89PNG\r\n\x1a\n\0\n',
    '{"version":9,"kind":"utterance"}\n',
    '{"type":"user","message":7}\n',
  ]) {
    const { id, file } = talk();
    fs.writeFileSync(file, content);
    await expect(turnsOf({ id })).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringContaining(file),
    });
  }
  const database = belay.user.write('.local/share/opencode/opencode.db', 'no database');
  expect(await belay.run('history', 'before')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(torn.id),
    stderr: expect.stringContaining('could not be listed'),
  });
  fs.rmSync(database);
});

it('prefers a given title to a made one, and takes no folder name for one', async () => {
  const prompt = `# Please make the checkout page load faster on slow phones\nMore detail`;
  const transcript = talk().turn(prompt).line({ type: 'ai-title', aiTitle: 'shop' });
  expect(await search()).toMatchObject([
    { title: 'Please make the checkout page load faster on…', titleSource: 'prompt' },
  ]);
  transcript.line({ type: 'ai-title', aiTitle: 'Quicker basket' });
  expect(await search('basket')).toMatchObject([{ title: 'Quicker basket', titleSource: 'provider' }]);
});

it('lists parked sessions, also those without a conversation, and finds them by name', async () => {
  const stub = await stubs.openReady({ name: 'billing spike' });
  expect(await search()).toEqual([]);
  await belay.call('sessions.close', { session: stub.id });
  const row = { session: stub.id, conversationId: null, title: 'billing spike', titleSource: 'user' };
  expect([await search(), await search('spike'), await search('heron')]).toMatchObject([[row], [row], []]);
  expect((await belay.run('turns', stub.id)).stderr).toContain('cannot read conversations of Stub');
  await belay.call('sessions.forget', { session: stub.id });
});

it('forgets for good, even once a damaged index is made anew', async () => {
  const [kept, forgotten] = [talk().turn('Plover'), talk().turn('Plover')];
  await belay.json('history', '--forget', forgotten.id);
  forgotten.turn('Plover again');
  expect(await idsFor('plover')).toEqual([kept.id]);

  await belay.json('stop');
  for (const suffix of ['', '-wal']) fs.writeFileSync(`${belay.home}/history.db${suffix}`, 'garbage'.repeat(1000));
  await belay.start();
  expect(await idsFor('plover')).toEqual([kept.id]);
  expect(fs.readFileSync(forgotten.file, 'utf8')).toContain('Plover');
  expect(await belay.run('history', '--forget', 'no-such')).toMatchObject({ status: 1 });
});
