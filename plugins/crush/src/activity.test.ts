import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { activity } from './activity';
import { spawn } from './spawn';

const DUMP = fs.readFileSync(new URL('../fixtures/database.sql', import.meta.url), 'utf8');
const CONVERSATION = '2da10394-e3a0-40a4-9a11-19faae857cd0';

async function query(file, sql, parameters) {
  if (!fs.existsSync(file)) return undefined;
  const reader = new Sqlite(file, { readonly: true, timeout: 0 });
  try {
    return reader.prepare(sql).all(...parameters);
  } finally {
    reader.close();
  }
}

let services, session, crush;
const launch = () => spawn(services).launch({ ...session, args: [] });
const poll = () => activity(services).poll(session);
const types = async () => (await poll()).map(({ type }) => type);

const finish = (reason) => ({ type: 'finish', data: { reason } });
const call = (finished) => ({
  type: 'tool_call',
  data: { id: 'c', name: 'bash', input: '{"command":"ls"}', finished },
});

/** Adds a message, or changes its parts. */
function write(id, role, parts, { isSummary = 0, conversation = CONVERSATION } = {}) {
  const sql = `INSERT INTO messages (id, session_id, role, parts, is_summary_message, created_at, updated_at)
               VALUES (?, ?, ?, ?, ?, 0, 0) ON CONFLICT (id) DO UPDATE SET parts = excluded.parts`;
  crush.prepare(sql).run(id, conversation, role, JSON.stringify(parts), isSummary);
}

beforeEach(async () => {
  services = { query, z, dataDir: fs.mkdtempSync(path.join(os.tmpdir(), 'crush-')) };
  session = { sessionId: 'card', memory: {}, conversationId: null };
  await launch();
  expect(await poll()).toEqual([]);
  crush = new Sqlite(path.join(services.dataDir, 'card', 'crush.db')).exec(DUMP);
});
afterEach(() => {
  crush.close();
  fs.rmSync(services.dataDir, { recursive: true });
});

it('reads each recorded turn once, and none from the sub-agent or the summary', async () => {
  const events = await poll();
  const only = (wanted) => events.filter(({ type }) => type === wanted);
  expect(events.slice(0, 2)).toEqual([
    { type: 'conversationChanged', conversationId: CONVERSATION },
    { type: 'titleChanged', title: 'Mock title' },
  ]);
  expect(only('promptSubmitted')).toHaveLength(11);
  expect(only('turnEnded').map(({ outcome, reason }) => (reason ? `${outcome}: ${reason}` : outcome))).toEqual([
    ...['done', 'interrupted', 'interrupted', 'done'],
    ...['failed: Invalid API key', 'limited: Usage limit reached for this plan'],
    ...Array(5).fill('done'),
  ]);
  expect(only('toolStarted').map(({ tool }) => tool)).toEqual(['bash', 'bash', 'agent']);
  expect(only('compactionEnded')).toHaveLength(1);
  session.conversationId = CONVERSATION;
  expect(await poll()).toEqual([]);
});

describe('in a later run', () => {
  beforeEach(async () => {
    write('killed', 'assistant', [call(true)]);
    await launch();
    session.conversationId = CONVERSATION;
    expect(await types()).toEqual(['titleChanged']);
  });

  it('follows a reply as it grows', async () => {
    write('prompt', 'user', [finish('stop')]);
    write('reply', 'assistant', [call(false)]);
    expect(await types()).toEqual(['promptSubmitted', 'working']);
    write('reply', 'assistant', [call(true)]);
    expect(await poll()).toEqual([{ type: 'toolStarted', tool: 'bash', detail: 'ls', id: 'c' }]);
    write('result', 'tool', [{ type: 'tool_result', data: { tool_call_id: 'c' } }, finish('stop')]);
    write('reply', 'assistant', [call(true), finish('tool_use')]);
    expect(await types()).toEqual(['toolEnded']);
    write('last', 'assistant', [{ type: 'new_kind' }, finish('max_tokens')]);
    expect((await poll()).at(-1)).toEqual({ type: 'turnEnded', outcome: 'failed', reason: 'max_tokens' });
  });

  it('ends a compaction whose row is deleted, and reads the row that takes its number', async () => {
    write('summary', 'assistant', [], { isSummary: 1 });
    expect(await types()).toEqual(['compactionStarted']);
    crush.exec("DELETE FROM messages WHERE id = 'summary'");
    expect(await types()).toEqual(['compactionEnded']);
    write('prompt', 'user', []);
    expect(await types()).toEqual(['promptSubmitted']);
  });

  it('follows a switch of conversation, and keeps its placeholder title to itself', async () => {
    crush.exec("INSERT INTO sessions (id, title, created_at, updated_at) VALUES ('next', 'New Session', 0, 0)");
    write('prompt', 'user', [], { conversation: 'next' });
    expect(await poll()).toEqual([
      { type: 'conversationChanged', conversationId: 'next' },
      { type: 'promptSubmitted' },
    ]);
  });

  it.each([
    ['locked', 'BEGIN EXCLUSIVE', 'COMMIT', /locked/],
    ['changed', 'ALTER TABLE sessions RENAME title TO name', 'ALTER TABLE sessions RENAME name TO title', /title/],
  ])('loses one reading and no event to a %s database', async (_, spoil, mend, message) => {
    write('prompt', 'user', []);
    crush.exec(spoil);
    await expect(poll()).rejects.toMatchObject({ message: expect.stringMatching(message) });
    crush.exec(mend);
    expect(await types()).toEqual(['promptSubmitted']);
  });
});
