import Sqlite from 'better-sqlite3';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const MINUTE = 60_000;
const inAnHour = () => Date.now() + 60 * MINUTE;
const show = ({ id }) => belay.call('sessions.show', { session: id });

async function limited(stub, ending, ...readings) {
  const { turns } = await show(stub);
  await stub.report({ type: 'promptSubmitted' }, ...readings, { type: 'turnEnded', outcome: 'limited', ...ending });
  await belay.until(stub, { turns: turns + 1 });
  return show(stub);
}

/** What sleep looks like to a host: the time has come, and no timer has run. */
function letTimePass() {
  const database = new Sqlite(`${belay.home}/belay.db`);
  database.prepare('UPDATE scheduled_prompts SET at = at - ?').run(24 * 60 * MINUTE);
  database.close();
}

it('shows a scheduled prompt on the card, keeps it across a crash, and queues it once when its time has come', async () => {
  const stub = await stubs.openReady();
  const kept = await belay.json('schedule', stub.id, 'run the tests', '--at', '+2h');
  const dropped = await belay.json('schedule', stub.id, 'never mind', '--at', '+1h');
  expect((await show(stub)).scheduled).toEqual([dropped, kept]);
  expect(await belay.json('schedule', stub.id, '--cancel', dropped.id)).toEqual([kept]);

  await belay.killHost();
  expect(await belay.json('schedule', stub.id)).toEqual([kept]);
  expect(stub.input).toBe('');
  letTimePass();
  await stub.receives('run the tests');
  await belay.until(stub, { scheduled: [] });
  expect(stub.input).toBe('run the tests\r');
});

it('refuses a time that has passed or is none, and a session that takes no prompts', async () => {
  const [stub, shell] = [await stubs.openReady(), await belay.open({ provider: 'shell' })];
  const refusal = async (...words) => JSON.parse((await belay.run('schedule', ...words, '--json')).stdout).error.code;
  expect(await refusal(stub.id, 'hi', '--at', '2020-01-01T00:00')).toBe('invalid_input');
  expect(await refusal(stub.id, 'hi', '--at', 'teatime')).toBe('usage');
  expect(await refusal(stub.id, 'hi')).toBe('usage');
  expect(await refusal(stub.id, '--cancel', 'nope')).toBe('not_found');
  expect(await refusal(shell.id, 'hi', '--at', '+1h')).toBe('unsupported');
});

it('continues two minutes after a reset, unless a turn starts first, the user cancels or the CLI does so itself', async () => {
  const stub = await stubs.openReady();
  const resetsAt = inAnHour();
  const windows = [
    { usedPercent: 100, resetsAt },
    { usedPercent: 40, resetsAt: 2 * resetsAt },
  ];
  expect(await limited(stub, {}, { type: 'quotaMeasured', windows })).toMatchObject({
    limit: { resetsAt, continuesItself: false },
    scheduled: [{ kind: 'continuation', at: resetsAt + 2 * MINUTE }],
  });
  await stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done' });
  await belay.until(stub, { turns: 2, limit: null, scheduled: [] });

  expect(await limited(stub, { resetsAt, continuesItself: true })).toMatchObject({
    limit: { resetsAt },
    scheduled: [],
  });

  const [{ id }] = (await limited(stub, { resetsAt })).scheduled;
  await belay.call('schedule.cancel', { session: stub.id, id });
  await belay.killHost();
  expect(await belay.json('show', stub.id)).toMatchObject({ limit: { resetsAt }, scheduled: [] });

  await limited(stub, { resetsAt });
  await belay.killHost();
  expect(stub.input).toBe('');
  letTimePass();
  await belay.json('start');
  await stub.receives('Continue where you left off.');

  // The provider goes on refusing, and names a reset that is long past.
  await limited(stub, { resetsAt: Date.now() - 60 * MINUTE });
  await belay.until(stub, { queue: [] });
  await belay.call('sessions.rename', { session: stub.id, name: 'still stopped' });
  expect(await show(stub)).toMatchObject({ scheduled: [], queue: [] });
  expect(stub.input.match(/Continue/g)).toHaveLength(1);
});

it("withdraws a continuation that waits behind a draft once the user's own turn starts", async () => {
  const stub = await stubs.openReady();
  await stub.show('> half a thought');
  await belay.until(stub, { draft: true });
  await limited(stub, { resetsAt: Date.now() - 3 * MINUTE });
  await belay.until(stub, ({ queue }) => queue[0]?.reason === 'draft');
  await stub.report({ type: 'promptSubmitted' });
  await belay.until(stub, { queue: [], scheduled: [] });
  expect(stub.input).toBe('');
});
