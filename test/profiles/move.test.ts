import fs from 'node:fs';
import { isAlive } from '../rig/waiting';
import { HOUR, Tenants } from './tenants';

let tenants, belay, stubs, backend, work;
beforeEach(async () => {
  ({ belay, stubs, backend } = tenants = await Tenants.start());
  work = await tenants.add('work');
});
afterEach(() => belay.dispose());

const move = ({ id }, profile = 'work') => belay.call('sessions.move', { session: id, profile });
const talkIn = (home, { conversationId }) => `${home}/talks/${conversationId}`;

/** The stub that starts next is in this account, and has the whole conversation there. */
async function goesOnIn(home, session, text = 'first turn\n') {
  const next = await stubs.next(session);
  expect(next).toMatchObject({ argv: ['--resume', session.conversationId], env: { SEEN_HOME: home } });
  expect(belay.user.read(talkIn(home, session))).toBe(text);
  await next.write('> ');
  await belay.until(session, { state: 'ready' });
  return next;
}

it('moves there and back, and sets aside a copy that has gone its own way', async () => {
  const session = await tenants.openTalking();
  expect(await belay.json('move', session.id, '--profile', 'work')).toMatchObject({
    id: session.id,
    profile: work.profile,
  });
  await goesOnIn(work.path, session);
  expect(isAlive(session.pid)).toBe(false);

  fs.appendFileSync(talkIn(work.path, session), 'second turn\n');
  expect(await move(session, 'default')).toMatchObject({ profile: null, notices: [] });
  await goesOnIn(tenants.home, session, 'first turn\nsecond turn\n');

  fs.appendFileSync(talkIn(work.path, session), 'a turn outside Belay\n');
  const { notices } = await move(session);
  await goesOnIn(work.path, session, 'first turn\nsecond turn\n');
  const aside = /is now in (.*)\.$/.exec(notices[0])[1];
  expect(belay.user.read(aside + talkIn(work.path, session))).toContain('a turn outside Belay');

  // A move is also the way out of a profile that was removed.
  await belay.call('sessions.close', { session: session.id });
  await belay.call('profiles.remove', { profile: 'work' });
  await move(session, 'default');
  await goesOnIn(tenants.home, session, 'first turn\nsecond turn\n');
});

it("leaves the old account's usage limit behind, unless the move fails", async () => {
  const session = await tenants.openTalking();
  const resetsAt = Date.now() + HOUR;
  await session.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'limited', resetsAt });
  await belay.until(session, { limit: { resetsAt } });
  const standing = async () => [
    (await belay.call('sessions.show', { session: session.id })).limit?.resetsAt,
    (await belay.call('schedule.list', { session: session.id })).length,
  ];

  backend.serve('/launch/profile', { status: 500 });
  await expect(move(session)).rejects.toThrow('launch broke');
  await goesOnIn(tenants.home, session);
  expect(await standing()).toEqual([resetsAt, 1]);
  backend.answers.clear();
  await move(session);
  expect(await standing()).toEqual([undefined, 0]);
});

it('refuses before it ends anything', async () => {
  await tenants.add('spare', { loggedIn: false });
  const session = await tenants.openTalking();
  expect(await tenants.refusal('move', session.id, '--profile', 'spare')).toContain(
    'The profile "spare" is logged out.',
  );
  await expect(move(session, 'gone')).rejects.toThrow('There is no profile "gone"');
  await expect(move(session, 'default')).rejects.toThrow('is in the profile "default" already');
  await expect(move(await stubs.open())).rejects.toThrow('Stub has one account.');

  await session.show('> half a thought');
  await belay.until(session, { draft: true });
  await expect(move(session)).rejects.toThrow('holds a draft');
  await session.show('thinking');
  await belay.until(session, { state: 'busy' });
  await expect(move(session)).rejects.toThrow('in mid-turn');
  expect(await belay.json('show', session.id)).toMatchObject({ pid: session.pid, profile: null });
});

it('goes on in the old account when the copy or the launch fails', async () => {
  const session = await tenants.openTalking();
  for (const step of ['hand-over', 'launch']) {
    backend.answers.clear();
    backend.serve(`/${step}/profile`, { status: 500 });
    await expect(move(session)).rejects.toThrow(
      new RegExp(`not moved, and goes on in the profile "default".*${step} broke`),
    );
    await goesOnIn(tenants.home, session);
    expect((await belay.json('show', session.id)).profile).toBeNull();
  }
});

it('leaves a card that resumes whole when the host is killed before the copy, or after it', async () => {
  const session = await tenants.openTalking();
  for (const [step, home] of [
    ['hand-over', tenants.home],
    ['launch', work.path],
  ]) {
    const path = `/${step}/profile`;
    backend.serve(path, { hold: true });
    const reached = backend.asked(path, backend.count(path) + 1);
    const moving = move(session).catch(() => 'cut off');
    await reached;
    await tenants.restartAfterKill();
    expect(await moving).toBe('cut off');
    backend.answers.clear();

    expect((await belay.call('sessions.resumeAll', {})).resumed).toHaveLength(1);
    await goesOnIn(home, session);
  }
  expect(belay.user.read(talkIn(tenants.home, session))).toBe('first turn\n');
});
