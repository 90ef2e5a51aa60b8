import fc from 'fast-check';
import { nextDeadline } from './conclude';
import { reduce } from './reduce';
import { newTracker } from './tracker';

const some = (fields, required) => fc.record(fields, { requiredKeys: required });
const outcome = fc.constantFrom('done', 'interrupted', 'failed', 'limited');
const dialog = { kind: fc.constantFrom('permission', 'question', 'trust'), message: fc.constantFrom('Run?', 'Edit?') };
const verdict = fc.oneof(
  fc.constant({ state: 'starting' }),
  some({ state: fc.constant('ready'), outcome, tentative: fc.boolean() }, ['state']),
  some({ state: fc.constant('busy'), mayLinger: fc.boolean() }, ['state']),
  some({ state: fc.constant('waiting'), ...dialog }, ['state', 'kind']),
);
const event = fc.oneof(
  fc.record({ type: fc.constantFrom('starting', 'started', 'dialogClosed', 'compactionStarted', 'compactionEnded') }),
  fc.record({ type: fc.constant('promptSubmitted'), slowToShow: fc.boolean() }),
  fc.record({ type: fc.constant('working'), background: fc.boolean() }),
  fc.record({
    type: fc.constantFrom('toolStarted', 'toolEnded'),
    tool: fc.constant('Bash'),
    id: fc.constantFrom('1', '2'),
  }),
  fc.record({ type: fc.constant('dialogOpened'), ...dialog }),
  fc.record({ type: fc.constant('turnEnded'), outcome }),
);

const from = (source, fields = {}) => fc.record({ source: fc.constant(source), ...fields });
const unreadScreen = from('screen', { verdict: fc.constant(null), blank: fc.boolean(), echo: fc.boolean() });
const sign = fc.oneof(
  from('screen', { verdict }),
  from('status', { meaning: fc.oneof(verdict, fc.constant({ state: 'clear' })) }),
  from('activity', { event }),
  unreadScreen,
  from('silence'),
);
const ofProcess = fc.oneof(
  from('process', { event: fc.constant('started'), readsScreen: fc.boolean(), withPrompt: fc.boolean() }),
  from('process', { event: fc.constantFrom('exited', 'parked'), code: fc.nat(1) }),
);
const anything = fc.oneof({ arbitrary: sign, weight: 15 }, { arbitrary: ofProcess, weight: 1 });

/** Calls `check` with each step of many runs of evidence, whose pauses lie on both sides of every deadline. */
function atEveryStep(check, evidence = anything) {
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 10, 500, 1300, 3000, 20_000), evidence), {
    maxLength: 30,
    size: 'max',
  });
  const holds = fc.property(fc.boolean(), steps, (readsScreen, run) => {
    let before = newTracker(0, readsScreen);
    let at = 0;
    for (const [pauseMs, each] of run) {
      at += pauseMs;
      const given = { ...each, at };
      const stored = JSON.stringify(before);
      const after = reduce(before, given);
      check({ before, stored, given, after });
      before = after;
    }
  });
  fc.assert(holds, { seed: 13, numRuns: 150 });
}

it('changes nothing that it is given, and goes on alike from a tracker that was stored', () => {
  atEveryStep(({ before, stored, given, after }) => {
    expect(JSON.stringify(before)).toBe(stored);
    expect(reduce(JSON.parse(stored), given)).toEqual(after);
  });
});

it('never takes back a turn or a dialog, and gives each wait a new one', () => {
  atEveryStep(({ before, after }) => {
    const beginsToWait = after.conclusion.state === 'waiting' && before.conclusion.state !== 'waiting';
    expect(after.turns).toBeGreaterThanOrEqual(before.turns);
    expect(after.dialogs).toBeGreaterThanOrEqual(before.dialogs + Number(beginsToWait));
    expect(after.lastTurn === null).toBe(after.turns === 0);
    expect(after.conclusion.dialog !== null).toBe(after.conclusion.state === 'waiting');
  });
});

it('puts the end of the process first, and a dialog on the screen second', () => {
  atEveryStep(({ before, given, after }) => {
    if (before.process !== 'running' && given.source !== 'process') expect(after).toBe(before);
    if (after.process !== 'running') expect(after.conclusion.state).toBe(after.process);
    else if (after.screen.verdict?.state === 'waiting') expect(after.conclusion.state).toBe('waiting');
  });
});

it('makes no turn of output that nothing recognises', () => {
  atEveryStep(({ after }) => expect(after.turns).toBe(0), fc.oneof(unreadScreen, from('silence')));
});

it('comes to rest in silence, so that no timer runs for ever', () => {
  atEveryStep(({ given, after }) => {
    let [tracker, now] = [after, given.at];
    for (let wakes = 0; wakes < 5 && nextDeadline(tracker, now) !== undefined; wakes++) {
      now = Math.max(now, nextDeadline(tracker, now));
      tracker = reduce(tracker, { source: 'silence', at: now });
    }
    expect(nextDeadline(tracker, now)).toBeUndefined();
  });
});
