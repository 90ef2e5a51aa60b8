import { isMidTurn, statusOf } from './status';

const ready = { state: 'ready', guess: false, unread: false, lastTurn: null, waiting: null };
const after = (outcome, unread) => ({ lastTurn: { outcome }, unread });

it.each([
  [{}, 'ready', 'Ready'],
  [{ guess: true }, 'quiet', 'Quiet?'],
  [{ state: 'busy', guess: true }, 'busy', 'Working?'],
  [{ state: 'busy', compacting: true }, 'busy', 'Compacting'],
  [after('done', true), 'done', 'Done'],
  [after('done', false), 'ready', 'Ready'],
  [after('failed', false), 'failed', 'Failed'],
  [after('limited', true), 'limited', 'Limit reached'],
  [{ ...after('failed', false), asShell: true, guess: true }, 'quiet', 'Quiet?'],
  [{ state: 'exited', exitCode: 0 }, 'exited', 'Exited'],
  [{ state: 'exited', exitCode: 137 }, 'crashed', 'Exited 137'],
  [{ state: 'parked', parkedBy: 'user' }, 'parked', 'Closed'],
  [{ state: 'parked', parkedBy: 'shutdown' }, 'parked', 'Parked'],
])('shows %j as %s, "%s"', (fields, look, word) => {
  expect(statusOf({ ...ready, ...fields })).toEqual({ look, word });
});

it('counts a permission dialog as mid-turn, but not a question at start-up', () => {
  const waitingOn = (kind) => ({ state: 'waiting', waiting: { kind } });
  expect(['permission', 'trust', 'login'].map(waitingOn).map(isMidTurn)).toEqual([true, false, false]);
});
