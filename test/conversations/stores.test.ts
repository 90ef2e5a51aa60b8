import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Belay } from '../rig/belay';
import { ClaudeTranscript } from './claude-transcript';

/** What the real CLIs wrote, where their own stores would have it. */

let belay;
beforeAll(() => (belay = new Belay()));
afterAll(() => belay.dispose());

const fixture = (provider, name) =>
  fs.readFileSync(new URL(`../../plugins/${provider}/fixtures/${name}`, import.meta.url), 'utf8');
const read = (provider, conversationId) =>
  belay.call('conversations.turns', { of: { provider, conversationId }, from: 1, limit: 200 });
const outline = ({ turns }) =>
  turns.map(({ prompt, answer, stopped, compacted }) =>
    [prompt.split('\n')[0].slice(0, 22), answer?.slice(0, 14), stopped?.outcome, compacted && 'compacted']
      .filter(Boolean)
      .join(' | '),
  );

function database(file, sql) {
  const whole = path.join(belay.user.folder(path.dirname(file)), path.basename(file));
  const opened = new Sqlite(whole);
  opened.pragma('foreign_keys = OFF');
  belay.onDispose(() => opened.close());
  return opened.exec(sql);
}

it("counts none of Claude Code's notifications, local commands or summaries as a prompt", async () => {
  belay.user.write('.claude/projects/-home-user-project/recorded.jsonl', fixture('claude-code', 'conversation.jsonl'));
  const reading = await read('claude-code', 'recorded');
  expect(reading.conversation).toMatchObject({ title: 'notes work', cwd: '/home/user/project', notices: [] });
  expect(outline(reading)).toEqual([
    'Create the notes file  | Tool finished.',
    '@bash(touch no.txt) | interrupted',
    '@ask | Tool finished.',
    '@agent(@read(/home/use | Tool finished.',
    '@slow(5000) | tick\ntick\ntick | interrupted | compacted',
    '@limit | limited',
  ]);
  expect(reading.turns[1].steps).toEqual([
    { type: 'said', text: 'Working on it.' },
    { type: 'tool', name: 'Bash', detail: 'touch no.txt', failed: true },
  ]);
});

it('shows a skill as it was typed, keeps a mid-turn message in its turn, and only measures instructions', async () => {
  const transcript = new ClaudeTranscript(belay.user, belay.project);
  const user = (content, more) => transcript.line({ type: 'user', message: { content }, ...more });
  transcript.line({ type: 'attachment', attachment: { type: 'prompt_snapshot', systemPrompt: ['Secret 🦩', 'é'] } });
  user(
    '<command-message>review</command-message>\n<command-name>/review</command-name>\n<command-args>api</command-args>',
  );
  user('Base directory for this skill: …', { isMeta: true });
  transcript.says({ type: 'tool_use', id: 't', name: 'Write', input: { file_path: 'refused.txt' } });
  user([{ type: 'tool_result', tool_use_id: 't', is_error: true }]);
  transcript.line({
    type: 'attachment',
    attachment: { type: 'queued_command', commandMode: 'prompt', prompt: 'Be brief' },
  });
  user('<system-reminder>Mind the list</system-reminder>');
  user('Inner work', { isSidechain: true });
  transcript.says('Reviewed.');

  const reading = await read('claude-code', transcript.id);
  expect(reading.turns).toMatchObject([
    {
      prompt: '/review api',
      answer: 'Reviewed.',
      files: [],
      steps: [{ failed: true }, { type: 'followUp', text: 'Be brief' }],
    },
  ]);
  expect(reading.conversation.instructionsLength).toBe(9);
  expect(JSON.stringify(reading)).not.toContain('Secret');
});

it('reads a Codex fork through its parent, up to where it left it', async () => {
  const [parent, fork] = ['01a2ab66-a7fd-7373-8379-9d2aeedec46b', '01a2ab67-04e9-76c2-8ec5-0bb8719a0639'];
  const save = (id, text) =>
    belay.user.write(`.codex/sessions/2026/12/25/rollout-2026-12-25T04-12-41-${id}.jsonl`, text);
  const event = (payload) => `${JSON.stringify({ ordinal: 70, type: 'event_msg', payload })}\n`;
  const typed = (text) => event({ type: 'item_completed', item: { type: 'UserMessage', content: [{ text }] } });
  const later = event({ type: 'task_started', turn_id: 'later' }) + typed('After the fork') + typed('Steering');
  const parentFile = save(parent, fixture('codex', 'conversation.jsonl') + later + event({ type: 'turn_aborted' }));
  save(fork, fixture('codex', 'conversation-fork.jsonl'));

  const inherited = ['SHELL please', 'second turn', 'resumed', 'queued from outside'];
  const [own, forked] = [await read('codex', parent), await read('codex', fork)];
  expect(own.turns.map(({ prompt }) => prompt)).toEqual([...inherited, 'After the fork']);
  expect(own.turns[4]).toMatchObject({ steps: [{ text: 'Steering' }], stopped: { outcome: 'interrupted' } });
  expect(forked.turns.map(({ prompt }) => prompt)).toEqual([...inherited, 'forked']);
  expect(forked.conversation.cwd).toBe('/home/user/wt');

  fs.rmSync(parentFile);
  save(fork, `${fixture('codex', 'conversation-fork.jsonl')}\n`.replace('forked"', 'again"'));
  expect((await read('codex', fork)).conversation.notices).toEqual([expect.stringContaining('whose rollout is gone')]);
});

it("reads omp's interrupts, failures and compaction, and no background result as a prompt", async () => {
  const file = belay.user.write('.omp/agent/sessions/-project/recorded.jsonl', fixture('omp', 'conversation.jsonl'));
  const lines = outline(await read('omp', file));
  expect(lines.slice(0, 2)).toEqual(['CALL bash please | Tool finished.', 'SLOW a | tick tick tick | interrupted']);
  expect(lines.slice(9, 13)).toEqual([
    'CALL task | Tool finished.',
    'E429:3600 | limited',
    'E401 | failed',
    'BIG | Hello from the | compacted',
  ]);
});

it("puts opencode's replies under their own prompts, and follows rows that change or go", async () => {
  const store = database('.local/share/opencode/opencode.db', fixture('opencode', 'conversation.sql'));
  const recorded = 'ses_d54989f79ffeojwp4DDMv7ZL3Q';
  expect(outline(await read('opencode', recorded))[0]).toBe('CALL bash please | Tool finished.');

  const session = 'ses_d5496e175ffeyKAmXmijztloyY';
  let clock = 0;
  function add(id, message, part) {
    const data = JSON.stringify({ ...message, time: { created: ++clock } });
    store.prepare('INSERT INTO message VALUES (?, ?, ?, 0, ?)').run(id, session, clock, data);
    store
      .prepare('INSERT INTO part VALUES (?, ?, ?, 0, 0, ?)')
      .run(id, id, session, JSON.stringify({ type: 'text', ...part }));
  }
  for (let turn = 1; turn <= 160; turn++) {
    add(`u${turn}`, { role: 'user' }, { text: `Prompt ${turn}` });
    add(`a${turn}`, { role: 'assistant', parentID: `u${turn}` }, { text: `Answer ${turn}` });
  }
  add('running', { role: 'user' }, { text: 'Running' });
  add('queued', { role: 'user' }, { text: 'Queued' });
  add('late', { role: 'assistant', parentID: 'running' }, { text: 'Half' });
  const ending = async () => outline(await read('opencode', session)).slice(159);
  expect(await ending()).toEqual(['Prompt 160 | Answer 160', 'Running | Half', 'Queued']);

  store.exec("UPDATE part SET data = json_set(data, '$.text', 'Whole') WHERE id = 'late'");
  add('compaction', { role: 'user' }, { type: 'compaction' });
  add('summary', { role: 'assistant', parentID: 'compaction', summary: true }, { text: 'A summary' });
  add('continue', { role: 'user' }, { text: 'Continue', synthetic: true });
  expect(await ending()).toEqual(['Prompt 160 | Answer 160', 'Running | Whole', 'Queued | compacted']);
  store.exec(`DELETE FROM message WHERE session_id = '${session}' AND time_created > 320`);
  expect(await ending()).toEqual(['Prompt 160 | Answer 160']);
});

it("finds a project's own Crush database, without its sub-agents", async () => {
  database(`${belay.project}/.crush/crush.db`, fixture('crush', 'database.sql'));
  const projects = [{ path: belay.project, data_dir: `${belay.project}/.crush` }];
  belay.user.write('.local/share/crush/projects.json', JSON.stringify({ projects }));
  await belay.call('projects.add', { path: belay.project });
  const [row, ...others] = await belay.json('history', 'tick');
  expect([row, others]).toMatchObject([{ provider: 'crush', title: 'Mock title', cwd: belay.project }, []]);
  expect(outline(await read('crush', row.conversationId)).slice(1, 7)).toEqual([
    'SLOW a | tick tick tick | interrupted',
    'CALL bash | interrupted',
    'CALL agent | Tool finished.',
    'E401 | failed',
    'E429:1 | limited',
    'BIG | Hello from the | compacted',
  ]);
});

it("reads the log of Kiro's V2 engine, in its documented form", async () => {
  const line = (kind, ...content) => JSON.stringify({ kind, data: { content } });
  const lines = [
    line('Prompt', { kind: 'text', data: 'Fix it' }),
    line('AssistantMessage', { kind: 'toolUse', data: { name: 'write', input: { path: 'a.ts' }, toolUseId: 't1' } }),
    line('ToolResults', { kind: 'toolResult', data: {} }),
    line('AssistantMessage', { kind: 'text', data: 'Fixed.' }),
  ];
  belay.user.write('.kiro/sessions/cli/k2.jsonl', `${lines.join('\n')}\n`);
  belay.user.write('.kiro/sessions/cli/k2.json', JSON.stringify({ cwd: belay.project, title: 'A fix' }));
  expect(await read('kiro', 'k2')).toMatchObject({
    conversation: { title: 'A fix', cwd: belay.project },
    turns: [{ prompt: 'Fix it', answer: 'Fixed.', files: ['a.ts'] }],
  });
});
