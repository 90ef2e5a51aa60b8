import { HOUR, Tenants } from './tenants';

let tenants, belay, backend;
beforeEach(async () => ({ belay, backend } = tenants = await Tenants.start()));
afterEach(() => belay.dispose());

const HOME = '/quota/home@example.com';
const quota = (...flags) => belay.json('quota', '--provider', 'tenant', ...flags);
const check = async (force) =>
  (await belay.call('accounts.check', { provider: 'tenant', ask: ['quota'], force }))[0].quota;

it("shows each account's own windows, and says why one has none", async () => {
  await tenants.add('work');
  const windows = [
    { durationMinutes: 300, usedPercent: 25, resetsAt: Date.now() + 2.5 * HOUR, unknownField: true },
    { durationMinutes: 10080, label: 'Large\x1b[2J', usedPercent: 80, resetsAt: Date.now() + 100 * HOUR },
    { label: 'Yesterday', usedPercent: 99, resetsAt: Date.now() - HOUR },
  ];
  backend.serve(HOME, { body: { plan: 'Pro', windows } });
  expect(await quota()).toMatchObject([
    {
      ...{ name: 'default', plan: 'Pro', reason: null },
      windows: [
        { usedPercent: 25, resetsAt: windows[0].resetsAt, ahead: false },
        { usedPercent: 80, ahead: true },
        { usedPercent: null },
      ],
    },
    { name: 'work', windows: [], reason: 'This account has no plan.' },
  ]);

  const { stdout } = await belay.run('quota');
  expect(stdout).toMatch(/5-hour +███░░░░░░░ 25% used +resets in 2 h \d+ min +read just now/);
  expect(stdout).toMatch(/7-day, Large.* 80% used, ahead of pace +resets in 4 d 4 h/);
  expect(stdout).toMatch(/Yesterday +not read since its reset/);
  expect(stdout).toMatch(/stub +default\n +Its plugin reads no quota\./);
  expect(stdout).not.toContain('\x1b');
});

it('asks once while a reading is fresh, keeps it through failures, and backs off on 429 across a restart', async () => {
  backend.serve(HOME, { body: { windows: [{ usedPercent: 40 }] } });
  const [{ windows }] = await Promise.all([check(false), check(false)]);
  await check(false);
  expect(backend.count(HOME)).toBe(1);

  backend.serve(HOME, { status: 503 });
  expect(await check(true)).toMatchObject({ windows, reason: expect.stringContaining('status 503') });
  backend.serve(HOME, { body: { windows: [{ usedPercent: 'much' }] } });
  expect(await check(true)).toMatchObject({ windows, reason: expect.stringContaining('not valid') });
  backend.serve(HOME, { status: 429 });
  await check(true);
  expect(backend.count(HOME)).toBe(4);

  await tenants.restartAfterKill();
  expect(await quota('--refresh')).toMatchObject([
    { windows, reason: expect.stringContaining('next try is in 5 min') },
  ]);
  expect(backend.count(HOME)).toBe(4);
});

it('reads with a token only once the user has opted in', async () => {
  backend.serve('/with-token', { body: { windows: [{ usedPercent: 7 }] } });
  expect(await check(true)).toMatchObject({ withToken: false, windows: [] });
  expect(backend.count('/with-token')).toBe(0);
  await belay.json('config', 'set', 'providers.tenant.quotaWithToken', 'true');
  expect(await check(false)).toMatchObject({ withToken: true, windows: [{ usedPercent: 7 }] });
});

it("keeps what a session measures for that session's account, also while the host is away", async () => {
  await tenants.add('work');
  const session = await tenants.openTalking({ profile: 'work' });
  const measure = (usedPercent) =>
    session.report({ type: 'quotaMeasured', windows: [{ durationMinutes: 300, usedPercent }] });
  const used = async () =>
    (await belay.call('accounts.list', { provider: 'tenant' })).map(({ quota }) => quota.windows[0]?.usedPercent);

  const window = await belay.connect();
  await measure(30);
  await window.when(async () => (await used())[1]);
  expect(await used()).toEqual([undefined, 30]);

  await belay.killHost();
  await measure(45);
  const measuredBy = Date.now();
  await belay.start();
  const [, { windows, reason }] = await quota();
  expect({ windows, reason }).toMatchObject({ windows: [{ usedPercent: 45 }], reason: null });
  expect(windows[0].readAt).toBeLessThanOrEqual(measuredBy);

  await belay.call('sessions.move', { session: session.id, profile: 'default' });
  await tenants.restartAfterKill();
  expect(await used()).toEqual([undefined, 45]);
});
