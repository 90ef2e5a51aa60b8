import { FIRST_PROMPT_MS, nextDeadline, SLOW_STALE_MS, STALE_MS, UNRECOGNISED_MS } from './conclude';
import { reduce } from './reduce';
import { newTracker } from './tracker';

const screen = (state, more = {}) => ({ source: 'screen', verdict: state && { state, ...more } });
const status = (state, more = {}) => ({ source: 'status', meaning: { state, ...more } });
const hook = (type, more = {}) => ({ source: 'activity', event: { type, ...more } });
const ended = (outcome) => hook('turnEnded', { outcome });
const permission = { kind: 'permission' };

/** Replays evidence 10 ms apart. A number is that much silence, with each deadline in it kept as the host would. */
function replay(steps, { readsScreen = true } = {}) {
  let tracker = newTracker(0, readsScreen);
  let now = 0;
  const states = [];
  const feed = (evidence) => {
    tracker = reduce(tracker, { ...evidence, at: now });
    if (states.at(-1) !== tracker.conclusion.state) states.push(tracker.conclusion.state);
  };
  for (const step of steps) {
    const end = now + (typeof step === 'number' ? step : 10);
    for (let due = nextDeadline(tracker, now); due <= end; due = nextDeadline(tracker, now)) {
      now = due;
      feed({ source: 'silence' });
    }
    now = end;
    if (typeof step !== 'number') feed(step);
  }
  return { ...tracker, ...tracker.conclusion, states, outcome: tracker.lastTurn?.outcome };
}

const atPrompt = [screen('ready'), hook('started')];

it('is not ready on a start hook that comes before anything is drawn', () => {
  expect(replay([hook('started')]).state).toBe('starting');
  expect(replay([hook('started'), screen('ready')]).state).toBe('ready');
  expect(replay([screen(null), hook('started')]).state).toBe('ready');
  expect(replay([hook('started')], { readsScreen: false })).toMatchObject({ state: 'ready', source: 'activity' });
});

it('stays busy on a start hook that comes behind a typed prompt', () => {
  const steps = [screen('ready'), screen('busy'), hook('started'), hook('promptSubmitted')];
  expect(replay(steps).states).toEqual(['ready', 'busy']);
});

it('is neither ready nor done when a CLI calls itself idle just before it takes up its first prompt', () => {
  const started = { source: 'process', event: 'started', readsScreen: true, withPrompt: true };
  const idle = [started, screen('busy'), status('ready', { outcome: 'interrupted' }), hook('started')];
  const turn = [status('busy'), hook('promptSubmitted'), ended('done'), status('ready', { outcome: 'done' })];
  expect(replay([...idle, ...turn])).toMatchObject({
    turns: 1,
    states: ['starting', 'busy', 'starting', 'busy', 'ready'],
  });
  expect(replay([...idle, FIRST_PROMPT_MS])).toMatchObject({ state: 'ready', turns: 0 });
});

it('makes one turn of a prompt whose work is slow to show, and still lets go of one that never does', () => {
  const prompted = [...atPrompt, hook('promptSubmitted', { slowToShow: true })];
  expect(replay([...prompted, 2 * STALE_MS, screen('busy'), ended('done'), screen('ready')])).toMatchObject({
    turns: 1,
    outcome: 'done',
  });
  expect(replay([...prompted, SLOW_STALE_MS]).state).toBe('ready');
});

it('takes no prompt for ready while the CLI says that it is starting, and then leaves it to the screen', () => {
  const onItsWay = [hook('starting'), screen('ready'), 60_000];
  expect(replay(onItsWay).states).toEqual(['starting']);
  expect(replay([...onItsWay, hook('started')])).toMatchObject({ state: 'ready', source: 'screen' });
  expect(replay([hook('starting'), screen(null), hook('started')]).state).toBe('starting');
});

it('waits on a dialog that is out of view, however idle the prompt looks', () => {
  const asked = (more) => [
    ...atPrompt,
    hook('promptSubmitted'),
    hook('dialogOpened', { ...permission, ...more }),
    60_000,
  ];
  expect(replay(asked({ background: true }))).toMatchObject({ state: 'waiting', turns: 0 });
  expect(replay(asked({})).state).toBe('ready');
});

it('lets the end of a turn stand against a spinner that may linger', () => {
  const spinning = (more) => [...atPrompt, hook('promptSubmitted'), screen('busy', more), ended('done'), 60_000];
  expect(replay(spinning({ mayLinger: true }))).toMatchObject({ state: 'ready', turns: 1 });
  expect(replay(spinning({})).state).toBe('busy');
});

describe('rank', () => {
  it('puts the end of the process above everything', () => {
    const steps = [screen('waiting', permission), { source: 'process', event: 'exited', code: 0 }, status('busy')];
    expect(replay(steps)).toMatchObject({ state: 'exited', source: 'process' });
  });

  it('puts a dialog on the screen above a status report', () => {
    expect(replay([status('busy'), screen('waiting', permission)])).toMatchObject({
      state: 'waiting',
      source: 'screen',
    });
  });

  it('puts a status report above hooks and an idle prompt, however long', () => {
    const steps = [...atPrompt, status('busy'), hook('promptSubmitted'), ended('done'), screen('ready'), 60_000];
    expect(replay(steps)).toMatchObject({ state: 'busy', source: 'status', turns: 0 });
  });

  it('falls to the next source when a status is withdrawn', () => {
    expect(replay([screen('ready'), status('busy'), status('clear')])).toMatchObject({
      state: 'ready',
      source: 'screen',
    });
  });
});

it('believes a tentative prompt only once it has stood, so that a start-up question comes first', () => {
  const drawn = screen('ready', { tentative: true });
  expect(replay([drawn, 300, screen('waiting', { kind: 'trust' })]).states).toEqual(['starting', 'waiting']);
  expect(replay([drawn, 5000])).toMatchObject({ states: ['starting', 'ready'], guess: false });
});

describe('an interrupt that fires no hook', () => {
  const busy = [...atPrompt, hook('promptSubmitted'), screen('busy')];

  it('shows within two seconds of a steady idle prompt', () => {
    expect(replay([...busy, screen('ready'), 2000])).toMatchObject({
      state: 'ready',
      turns: 1,
      outcome: 'interrupted',
    });
  });

  it('is not a menu that closes in mid-turn', () => {
    const steps = [...busy, screen(null), 3000, screen('ready'), STALE_MS / 2, screen('busy'), 60_000];
    expect(replay(steps)).toMatchObject({ states: ['ready', 'busy'], turns: 0 });
  });

  it('is corrected by a late hook, without a second turn', () => {
    expect(replay([...busy, screen('ready'), 2000, ended('done')])).toMatchObject({ turns: 1, outcome: 'done' });
  });

  it('stays over when a menu opens afterwards', () => {
    expect(replay([...busy, screen('ready'), 2000, screen(null)]).states).toEqual(['ready', 'busy', 'ready']);
  });
});

describe('turns', () => {
  it('lasts through background work behind an idle prompt, and counts once', () => {
    const behind = [
      ...atPrompt,
      hook('promptSubmitted'),
      hook('working', { background: true }),
      screen('ready'),
      60_000,
    ];
    expect(replay(behind)).toMatchObject({ state: 'busy', turns: 0 });
    expect(replay([...behind, hook('working'), ended('done')])).toMatchObject({
      states: ['ready', 'busy', 'ready'],
      turns: 1,
    });
  });

  it('counts no work that has no prompt behind it', () => {
    const compact = [
      hook('compactionStarted'),
      status('busy'),
      hook('compactionEnded'),
      status('ready', { outcome: 'done' }),
    ];
    expect(replay([...atPrompt, ...compact])).toMatchObject({ states: ['ready', 'busy', 'ready'], turns: 0 });
  });

  it('counts a busy spell where the CLI reports no prompts', () => {
    expect(replay([screen('ready'), screen('busy'), screen(null), screen('ready')])).toMatchObject({
      turns: 1,
      outcome: 'done',
    });
  });

  it('counts queued prompts that run back to back, but a steering one not at all', () => {
    const twoPrompts = [...atPrompt, status('busy'), hook('promptSubmitted'), hook('promptSubmitted'), ended('done')];
    const done = status('ready', { outcome: 'done' });
    expect(replay([...twoPrompts, ended('done'), done]).turns).toBe(2);
    expect(replay([...twoPrompts, done]).turns).toBe(1);
  });

  it('does not mind whether the hook or the status report comes first', () => {
    const [idle, done] = [status('ready', { outcome: 'interrupted' }), status('ready', { outcome: 'done' })];
    for (const middle of [
      [hook('promptSubmitted'), status('busy'), ended('done'), done],
      [status('busy'), hook('promptSubmitted'), done, ended('done')],
      [status('busy'), done, hook('promptSubmitted'), ended('done')],
      [hook('promptSubmitted'), ended('done'), status('busy'), done],
    ]) {
      expect(replay([...atPrompt, idle, ...middle, idle])).toMatchObject({ turns: 1, outcome: 'done' });
    }
  });

  it('does not take the late end of one turn for that of the next, which has begun meanwhile', () => {
    const cutShort = status('ready', { outcome: 'interrupted' });
    const intoSecond = [...atPrompt, status('busy'), hook('promptSubmitted'), cutShort, status('busy')];
    const turnsAfter = (...steps) => replay([...intoSecond, ...steps]).turns;
    const lateHooks = [ended('interrupted'), hook('promptSubmitted'), ended('interrupted')];
    expect([turnsAfter(...lateHooks, cutShort), turnsAfter(cutShort, ...lateHooks)]).toEqual([2, 2]);
    // Work that the CLI took up by itself is a turn all the same.
    expect(turnsAfter(ended('done'), status('ready'))).toBe(2);
  });

  it('takes a repeated end for the same turn, and lets a usage limit refine a failure', () => {
    const failed = [...atPrompt, hook('promptSubmitted'), ended('failed')];
    expect(replay([...failed, ended('done')])).toMatchObject({ turns: 1, outcome: 'failed' });
    expect(replay([...failed, ended('limited')])).toMatchObject({ turns: 1, outcome: 'limited' });
  });

  it('fails with a process that crashes, and keeps its count across a resume', () => {
    const crash = [screen('busy'), { source: 'process', event: 'exited', code: 137 }];
    const again = { source: 'process', event: 'started', readsScreen: true };
    expect(replay([...crash, again])).toMatchObject({ state: 'starting', turns: 1, outcome: 'failed' });
  });

  it('names the tool that still runs', () => {
    const tools = [hook('toolStarted', { tool: 'Bash', id: '1' }), hook('toolStarted', { tool: 'Read', id: '2' })];
    expect(replay([...tools, hook('toolEnded', { id: '2' })]).tools).toMatchObject([{ name: 'Bash' }]);
  });
});

describe('dialogs', () => {
  const asked = [...atPrompt, hook('promptSubmitted'), hook('dialogOpened', { ...permission, message: 'Bash: ls' })];

  it("join the screen's choices with the hook's wording", () => {
    const onScreen = screen('waiting', { ...permission, message: 'Proceed?', choices: ['Yes', 'No'] });
    expect(replay([...asked, onScreen])).toMatchObject({
      dialogs: 1,
      dialog: { message: 'Bash: ls', choices: ['Yes', 'No'] },
    });
  });

  it('are over once they leave the screen, though no report says so', () => {
    const steps = [
      ...asked,
      status('waiting', permission),
      screen('waiting', permission),
      screen(null),
      screen('busy'),
    ];
    expect(replay(steps).states).toEqual(['ready', 'busy', 'waiting', 'busy']);
  });

  it('stay while a busy footer shows under one that is not recognised', () => {
    expect(replay([...asked, screen('busy'), 60_000]).state).toBe('waiting');
  });

  it('each get an id, even back to back', () => {
    const dialog = (message) => screen('waiting', { ...permission, message });
    expect(replay([dialog('first'), dialog('first'), dialog('second')]).dialogs).toBe(2);
    // The hook keeps the session waiting across a half-drawn screen, and across a restart of the host.
    const across = (next) => replay([...asked, dialog('first'), screen(null), dialog(next)]).dialogs;
    expect([across('first'), across('second')]).toEqual([1, 2]);
  });

  it('keep their id while they are being drawn, and no longer', () => {
    const dialog = (message) => screen('waiting', { ...permission, message });
    const after = (ms) => replay([screen('busy'), dialog('$ rm a'), ms, dialog('$ rm a b')]).dialogs;
    expect([after(100), after(1000)]).toEqual([1, 2]);
  });

  it("that read alike are told apart by a tool's end together with a repeated report", () => {
    const [asks, ended] = [status('waiting', permission), hook('toolEnded', { id: 'first' })];
    const count = (...steps) => replay([asks, screen('waiting', permission), 1000, ...steps]).dialogs;
    expect([count(asks, asks), count(ended, ended), count(asks, ended), count(ended, asks)]).toEqual([1, 1, 2, 2]);
  });

  it('keep one id, whether the report or the screen tells of the next one first', () => {
    const dialog = (message) => screen('waiting', { ...permission, message });
    const asks = status('waiting', permission);
    const count = (...steps) => replay([asks, dialog('first'), status('busy'), ...steps]).dialogs;
    expect(count(asks, dialog('first'), screen(null), dialog('second'))).toBe(2);
    expect(count(dialog('second'), asks)).toBe(2);
    expect(count(asks, dialog('second'), dialog('first'), dialog('second'))).toBe(4);
    // The second reads as the first did.
    expect(count(asks, status('busy'), dialog('third'), asks)).toBe(3);
    expect(count(asks, 3000, dialog('third'), asks)).toBe(3);
  });

  it('lead back to starting when they came before the prompt', () => {
    const steps = [screen('waiting', { kind: 'trust' }), screen(null), screen('ready')];
    expect(replay(steps)).toMatchObject({ states: ['waiting', 'starting', 'ready'], turns: 0 });
  });
});

describe('silence', () => {
  const output = (count, more = {}) => Array.from({ length: count }, () => [{ ...screen(null), ...more }, 90]).flat();

  it('is a guess where there is no readiness rung, and makes no turn', () => {
    const guessed = replay([screen(null), 1000, ...output(30), 1000], { readsScreen: false });
    expect(guessed).toMatchObject({ states: ['starting', 'ready', 'busy', 'ready'], guess: true, turns: 0 });
  });

  it('does not take the echo of typing for work', () => {
    const typed = replay([screen(null), 1000, ...output(30, { echo: true })], { readsScreen: false });
    expect(typed.states).toEqual(['starting', 'ready']);
  });

  it('never makes a blank screen ready', () => {
    expect(replay([{ ...screen(null), blank: true }, 60_000])).toMatchObject({ state: 'starting', guess: false });
  });

  it('marks the state as a guess when an unknown screen stands still', () => {
    expect(replay([screen('busy'), screen(null), UNRECOGNISED_MS])).toMatchObject({
      state: 'busy',
      guess: true,
      turns: 0,
    });
  });
});

it('leaves its input as it was', () => {
  const before = newTracker(0, true);
  reduce(before, { ...hook('promptSubmitted'), at: 1 });
  expect(before).toEqual(newTracker(0, true));
});

it('keeps the report of a dialog that comes while the one before is still on the screen', () => {
  const first = [status('waiting', permission), screen('waiting', permission)];
  const second = [status('busy'), status('waiting', { ...permission, message: 'Second' })];
  expect(replay([...first, ...second, screen('busy')]).dialog).toMatchObject({ message: 'Second' });
  expect(replay([...first, ...second]).dialogs).toBe(replay(first).dialogs + 1);
  // A report that merely comes after its dialog is drawn ends with that dialog.
  const late = [status('busy'), screen('waiting', permission), status('waiting', permission), screen('busy')];
  expect(replay(late).state).toBe('busy');
});
