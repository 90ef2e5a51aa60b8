import 'reflect-metadata';
import Database from 'better-sqlite3';
import { spanOfTurn } from './match-turns';
import { TURN_SPANS_TABLE, TurnSpans } from './turn-spans';

it('gives no prompt the turn before its own, where queued prompts ran back to back', () => {
  const record = {
    id: 's',
    conversationId: 'c',
    run: { terminal: 't' },
    createdAt: 0,
    tracker: { turns: 0, turn: {} },
  };
  let changed;
  const sessions = { all: () => [record], get: () => record, onRemoved() {}, onChanged: (each) => (changed = each) };
  const spans = new TurnSpans(sessions, new Database(':memory:').exec(TURN_SPANS_TABLE));
  spans.start();

  // As Claude Code reports them, the first two turns are counted only after the next prompt is in the transcript.
  const times = [3598, 7147, 9411, 20_001];
  for (const [at, endedAt] of [7809, 9997, 10_216, 21_500].entries()) {
    record.tracker = { turns: at + 1, lastTurn: { endedAt }, turn: at < 2 ? {} : null };
    changed(record);
  }
  const matched = times.map((_, at) => spanOfTurn(at + 1, times, spans.of('c'))?.turn);
  expect(matched).toEqual([undefined, undefined, undefined, 4]);
});
