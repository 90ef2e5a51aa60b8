import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Cursor } from '../rig/agents/cursor';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { eventually } from '../rig/waiting';
import { jsonLines, rowsBy } from './records';

// What the real CLIs cannot be made to write in a test, and the stores of those that cannot be installed.

const AT = '2026-03-10T12:00:00Z';

let belay, model, cursor;
beforeAll(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  cursor = new Cursor(belay, model);
});
afterAll(() => belay.dispose().finally(() => model.close()));

const conversations = () => rowsBy(belay, 'conversation');

function openDatabase(file, schema) {
  const database = new Sqlite(belay.user.write(file, ''));
  database.pragma('journal_mode = WAL');
  belay.onDispose(() => database.close());
  return database.exec(schema);
}

describe('Codex', () => {
  const line = (type, payload, timestamp = AT) => ({ timestamp, type, payload });
  const used = (input_tokens, cached_input_tokens = 0) => ({ input_tokens, cached_input_tokens, output_tokens: 0 });
  const count = (total, last) =>
    line('event_msg', { type: 'token_count', info: { total_token_usage: used(total), last_token_usage: last } });
  const record = (response_id, usage) => line('token_usage_record', { response_id, model: 'gpt-5', usage });
  const rollout = (name, meta, ...lines) =>
    belay.user.write(
      `.codex/sessions/2026/03/10/rollout-2026-03-10T12-00-00-${name}.jsonl`,
      jsonLines(line('session_meta', { id: name, cwd: '/work', ...meta }), ...lines),
    );

  it('counts cached input once, and none of the totals that a fork starts with', async () => {
    rollout('root', { base_instructions: { text: '😀😀' } }, record('r1', used(100, 80)), count(100, used(100, 80)));
    for (const fork of ['left', 'right']) {
      const meta = { forked_from_id: 'root', history_base: { thread_id: 'root' } };
      rollout(fork, meta, count(100, used(100, 80)), record(fork, used(50)), count(150, used(50)));
    }
    belay.user.write('.codex/session_index.jsonl', jsonLines({ id: 'root', thread_name: 'Parser work' }));
    expect(await conversations()).toMatchObject({
      root: {
        ...{ freshInput: 20, cacheRead: 80, costUsd: expect.closeTo((20 * 1.25 + 80 * 0.125) / 1e6, 12) },
        conversation: { title: 'Parser work', instructionsLength: 2 },
      },
      left: { freshInput: 50, cacheRead: 0 },
      right: { freshInput: 50, cacheRead: 0 },
    });
  });

  it('reads an older rollout from its running totals, which repeat', async () => {
    const turn = line('turn_context', { model: 'gpt-5' });
    rollout('old', {}, turn, count(30, used(30)), count(30, used(30)), count(70, used(40, 30)));
    expect((await conversations()).old).toMatchObject({ freshInput: 40, cacheRead: 30, unpricedModels: [] });
  });
});

it("reads opencode's database in pages, and follows rows that are finished, added, deleted or moved", async () => {
  const tables = `
    CREATE TABLE session (id TEXT PRIMARY KEY, parent_id, directory, title, time_created, time_updated);
    CREATE TABLE message (id TEXT PRIMARY KEY, session_id, time_created, time_updated, data);`;
  const database = openDatabase(
    '.local/share/opencode/opencode.db',
    `${tables}
     INSERT INTO session VALUES ('ses', NULL, '/work', 'Long', 1, 1), ('kid', 'ses', '/work', 'Child', 1, 1),
                                ('grandkid', 'kid', '/work', 'Child', 1, 1);`,
  );
  const put = (n, session, { finished = true, updatedAt = n * 60_000, into = database } = {}) => {
    const tokens = { total: 13, input: 10, output: 1, reasoning: 2, cache: { read: 0, write: 0 } };
    const data = {
      role: 'assistant',
      cost: 0.5,
      modelID: 'm',
      tokens,
      time: { created: n, ...(finished && { completed: n + 1 }) },
    };
    into
      .prepare(
        'INSERT INTO message VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data, time_updated = excluded.time_updated',
      )
      .run(`msg${n}`, session, n, updatedAt, JSON.stringify(data));
  };
  put(1, 'ses', { finished: false });
  database.transaction(() => Array.from({ length: 2100 }, (_, n) => put(n + 2, n % 2 ? 'ses' : 'grandkid')))();
  const of = (responses) => ({ output: 3 * responses, costUsd: responses / 2, estimated: false });
  expect((await conversations()).ses).toMatchObject({ ...of(2100), conversation: { title: 'Long' } });

  put(1, 'ses', { updatedAt: 3000 * 60_000 });
  database.exec("DELETE FROM message WHERE id = 'msg2101'");
  put(3001, 'ses');
  expect((await conversations()).ses).toMatchObject(of(2102));

  // A move from a profile copies its rows into this database, which is the older one.
  belay.user.write(`${belay.user.bin}/opencode`, '#!/bin/sh\necho 1.19.5', { executable: true });
  await belay.call('providers.list');
  const work = await belay.call('profiles.add', { name: 'work', provider: 'opencode' });
  const ofWork = openDatabase(path.join(work.path, 'data/opencode/opencode.db'), tables);
  for (const into of [ofWork, database]) {
    into.exec("INSERT INTO session VALUES ('moved', NULL, '/work', 'New session - 2026-12-24T10:00:00.000Z', 1, 1)");
    put(4000, 'moved', { into });
    expect((await rowsBy(belay, 'profile')).work).toMatchObject(of(1));
  }
  expect((await conversations()).moved.conversation.title).toBeNull();
});

it("shows the credits of both of Kiro's engines, and never as dollars", async () => {
  const spent = (value) => ({ metering_usage: [{ value, unit: 'credit' }] });
  const save = (model_id, ...user_turn_metadatas) =>
    belay.user.write(
      '.kiro/sessions/cli/two.json',
      JSON.stringify({
        session_id: 'two',
        cwd: '/work',
        updated_at: AT,
        session_state: {
          rts_model_state: { model_info: { model_id } },
          conversation_metadata: { user_turn_metadatas },
        },
      }),
    );
  save('small', spent(0.25));
  await conversations();
  save('large', spent(0.25), spent(0.5));
  const summary = { type: 'usage_summary', promptTurnSummaries: [{ unit: 'credit', usage: 0.24 }] };
  belay.user.write(
    '.kiro/sessions/ab12/sess_3/session.json',
    JSON.stringify({ title: 'Three', modelId: 'claude-opus-4-8' }),
  );
  belay.user.write(
    '.kiro/sessions/ab12/sess_3/messages.jsonl',
    jsonLines({ id: 'm7', timestamp: AT, payload: summary }),
  );

  const noTokens = { freshInput: null, output: null, costUsd: null, unpricedModels: [], unrecordedProviders: ['kiro'] };
  expect(await conversations()).toMatchObject({
    two: { ...noTokens, credits: 0.75 },
    sess_3: { ...noTokens, credits: 0.24, conversation: { title: 'Three' } },
  });
  expect(await rowsBy(belay, 'model')).toMatchObject({ small: { credits: 0.25 }, large: { credits: 0.5 } });
  expect((await belay.run('usage', '--by', 'provider')).stdout).toMatch(
    /^kiro( +-){6} +0\.99\n[^]*No token usage recorded by kiro/m,
  );
});

it("takes Antigravity's tokens where it has some, with its sub-agents'", async () => {
  const store = '.gemini/antigravity-cli';
  openDatabase(
    `${store}/conversation_summaries.db`,
    `CREATE TABLE conversation_summaries (conversation_id, title, workspace_uris, parent_conversation_id);
     INSERT INTO conversation_summaries VALUES ('agy', 'Fix it', '["file:///my%20work"]', ''), ('helper', '', '[]', 'agy');`,
  );
  const steps = (id, tokens) =>
    belay.user.write(
      `${store}/brain/${id}/.system_generated/logs/transcript_full.jsonl`,
      jsonLines({ step_index: 5, type: 'PLANNER_RESPONSE', created_at: AT, content: 'Fixed.', ...tokens }),
    );
  steps('agy', { input_tokens: 5200, output_tokens: 90, cache_read_tokens: 46_800 });
  steps('helper', { input_tokens: 100, output_tokens: 10 });
  steps('older', {});
  expect(await conversations()).toMatchObject({
    agy: {
      ...{ freshInput: 5300, cacheRead: 46_800, cacheWrite: null, output: 100, costUsd: null },
      conversation: { title: 'Fix it', project: '/my work' },
    },
    older: { output: null, unpricedModels: [], unrecordedProviders: ['antigravity'] },
  });
});

it('lists a Cursor chat as unrecorded, and keeps the tokens that its hook tells', async () => {
  belay.user.write('.cursor/chats/0f/outside/meta.json', JSON.stringify({ cwd: '/work', updatedAtMs: Date.parse(AT) }));
  expect((await conversations()).outside).toMatchObject({ output: null, unrecordedProviders: ['cursor'] });

  await belay.json('integrate', 'cursor', '--yes');
  const session = await cursor.openReady();
  const { conversationId } = await cursor.turn(session, '@say(Hello)');
  // The transcript can end the turn before the hook has told its tokens.
  const log = path.join(belay.home, 'plugin-data/cursor/turns.jsonl');
  await eventually(() => fs.statSync(log, { throwIfNoEntry: false })?.size, "the turn's record");
  expect((await conversations())[conversationId]).toMatchObject({
    ...{ freshInput: 5200, cacheRead: 36_000, output: 380, unrecordedProviders: [] },
    conversation: { project: belay.project },
  });
  expect(belay.user.read(log)).not.toContain('@');
});

it("counts a plugin's responses with the manual's example", async () => {
  const page = fs.readFileSync(new URL('../../docs/usage.md', import.meta.url), 'utf8');
  const [, rung] = /^```js\n([^]*?)^```/m.exec(page);
  const spawn = 'spawn: { accepts: [], launch: () => ({ args: [] }) }';
  const about = "apiVersion: 1, id: 'acme', name: 'Acme', binaries: ['acme']";
  belay.dropPlugin('acme.mjs', `export default { ${about}, setup: (services) => ({ ${spawn}, ${rung} }) };`);
  const record = { id: 'a1', time: AT, model: 'gpt-5', tokens: { input: 100, cached: 80, output: 7 } };
  belay.user.write('.acme/logs/talk', jsonLines({ said: 'Hello' }, record, record));
  await belay.json('restart');
  expect((await conversations()).talk).toMatchObject({ freshInput: 20, cacheRead: 80, cacheWrite: null, output: 7 });
});
