import fs from 'node:fs';
import { z } from 'zod';
import { activity } from './activity';

const { reports: recorded } = JSON.parse(fs.readFileSync(new URL('../fixtures/cases.json', import.meta.url), 'utf8'));
const { parse } = activity({ z });

/** What a recorded report means, with some fields changed. */
function meaningOf(name, { event = undefined, memory = {}, ...changes } = {}) {
  const report = recorded.find((each) => each.name === name);
  return parse({ event: event ?? report.event, payload: { ...report.payload, ...changes } }, { memory });
}

it.each(recorded)('reads $name', ({ name, expect: events }) => {
  expect(meaningOf(name)).toEqual(events);
});

it("makes one turn of a prompt and its sub-agent's result", () => {
  const memory = {};
  const result = 'a background result with no turn open';
  const reports = ['a prompt', 'a stop with a sub-agent running', result, 'a stop', result];
  const types = reports.flatMap((name) => meaningOf(name, { memory })).map(({ type }) => type);
  expect(types).toEqual(['promptSubmitted', 'working', 'working', 'turnEnded', 'promptSubmitted']);
});

it('ends a turn that leaves only a command running', () => {
  const background_tasks = [{ type: 'shell', status: 'running' }];
  expect(meaningOf('a stop', { background_tasks })).toEqual([
    { type: 'turnEnded', outcome: 'done', answer: 'Tool finished.' },
  ]);
});

it("passes on a sub-agent's dialogs and edits, but not its failure", () => {
  const agent_id = 'a1';
  expect(meaningOf('permission for a command', { agent_id })).toMatchObject([{ type: 'dialogOpened' }]);
  expect(meaningOf('permission for a file', { agent_id, event: 'PostToolUse' })).toEqual([
    { type: 'filesTouched', paths: ['/home/user/project/c.txt'] },
  ]);
  expect(meaningOf('an API error', { agent_id })).toEqual([]);
});

it('takes a passing 429 for a failure, not a usage limit', () => {
  const last_assistant_message = 'API Error: 429 Too many requests';
  expect(meaningOf('a usage limit', { last_assistant_message })).toMatchObject([{ outcome: 'failed' }]);
});

it('makes one short line of a long command', () => {
  const [{ detail }] = meaningOf('a command', { tool_input: { command: `cat <<E\n${'word '.repeat(100)}\nE` } });
  expect(detail).toMatch(/^cat <<E word .{106}…$/);
});

it('knows no other event', () => {
  expect(meaningOf('a stop', { event: 'constructor' })).toBeUndefined();
});

it('names the hook and the field of a malformed payload', () => {
  expect(() => meaningOf('a command', { tool_name: 7 })).toThrow(/PreToolUse hook .*tool_name: /);
  expect(() => parse({ event: 'Stop', payload: null }, { memory: {} })).toThrow(/Stop hook .*payload: /);
});

it('does not go back to the first conversation when its start is told late', () => {
  const session = { memory: { startsIn: 'first' } };
  const starts = (session_id) =>
    activity({ z }).parse({ event: 'SessionStart', payload: { session_id, source: 'resume' } }, session);
  expect(['second', 'first', 'first'].map((id) => starts(id).at(-1).conversationId)).toEqual([
    'second',
    undefined,
    'first',
  ]);
});
