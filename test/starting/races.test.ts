import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';

let belay, stubs;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  await belay.call('settings.set', { key: 'presets.big', value: { provider: 'stub', model: 'large' } });
});
afterAll(() => belay.dispose());

const start = (prompt, contenders = [{ provider: 'stub' }, { preset: 'big' }], cwd = belay.project) =>
  belay.call('races.start', { cwd, prompt, contenders });
const branches = async () =>
  (await belay.call('worktrees.list', { project: belay.project })).map(({ branch }) => branch);

it('gives one task to each in its own worktree, compares them across a crash, and keeps one with nothing lost', async () => {
  const entered = ['--provider', 'stub', '--provider', 'stub', '--preset', 'big'];
  const { sessions } = await belay.json('race', 'start', 'Fix the login', ...entered);
  expect(sessions.map(({ name, branch }) => [name, branch])).toEqual([
    ['Stub: Fix the login', 'stub-fix-login'],
    ['Stub 2: Fix the login', 'stub-2-fix-login'],
    ['big: Fix the login', 'big-fix-login'],
  ]);
  const [first, second, big] = await Promise.all(sessions.map((session) => stubs.next(session)));
  expect([first.argv, big.argv]).toEqual([
    ['--', 'Fix the login'],
    ['--model', 'large', '--', 'Fix the login'],
  ]);

  await first.status('state=working');
  const { stateSince: began } = await belay.until(first, ({ race }) => race.workingSince !== null);
  await first.run('echo one > a.txt && git add . && git commit -qm A && printf "1\\n2\\n" > README.md');
  await belay.killHost();
  await belay.start();
  belay.observer = undefined;
  await first.report({ type: 'measured', costUsd: 0.42 });
  await first.status('state=done');
  const { stateSince: ended, race } = await belay.until(first, ({ race }) => race.workingSince === null);
  expect(race.workedMs).toBe(ended - began);
  await big.run('echo mine > b.txt');
  await belay.until(first, { meter: { cost: { usd: 0.42 } } });

  expect((await belay.call('races.compare', { session: second.id })).standings).toMatchObject([
    { diff: { files: 2, added: 3, removed: 1 }, seconds: Math.round(race.workedMs / 1000) },
    { diff: { files: 0, added: 0, removed: 0 }, seconds: 0 },
    { diff: { files: 1, added: 1, removed: 0 } },
  ]);
  const { stdout } = await belay.run('race', 'compare', first.id);
  expect(stdout).toMatch(/Stub +ready +2 +\+3 -1 +\$0\.42 +\d+:\d\d\n.*Stub 2 .* unknown/);
  expect(await belay.json('race', 'list')).toMatchObject([{ title: 'Fix the login' }]);

  const { removed } = await belay.json('race', 'keep', first.id);
  expect(removed.map(({ branch }) => branch)).toEqual(['stub-2-fix-login', 'big-fix-login']);
  expect(await branches()).toEqual(['stub-fix-login']);
  expect((await belay.call('sessions.list', {})).map(({ id }) => id)).toEqual([first.id]);
  expect(await belay.call('races.list', {})).toEqual([]);
  await expect(belay.call('races.keep', { session: big.id })).rejects.toMatchObject({ code: 'wrong_state' });

  await belay.call('worktrees.restore', { project: belay.project, worktree: 'big-fix-login' });
  expect(fs.readFileSync(path.join(big.cwd, 'b.txt'), 'utf8')).toBe('mine\n');
  await belay.call('sessions.resume', { session: big.id });
  expect(await belay.call('races.list', {})).toHaveLength(1);
});

itLong("never discards a later worktree that has taken a loser's folder", async () => {
  const [winner, loser] = (await start('Add search')).sessions;
  await belay.call('races.keep', { session: winner.id });
  const [, successor] = (await start('Add search')).sessions;
  expect(successor.cwd).toBe(loser.cwd);
  expect((await belay.call('races.keep', { session: winner.id })).removed).toEqual([]);
  expect(fs.existsSync(successor.cwd)).toBe(true);
});

itLong('leaves one standing when two are kept at once', async () => {
  const { sessions } = await start('Tidy up');
  const verdicts = await Promise.allSettled(sessions.map(({ id }) => belay.call('races.keep', { session: id })));
  expect(verdicts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(sessions.filter(({ cwd }) => fs.existsSync(cwd))).toHaveLength(1);
});

it('starts all or none, and says why', async () => {
  const everything = async () => [await branches(), (await belay.call('sessions.list', { all: true })).length];
  const before = await everything();
  const stub = { provider: 'stub' };
  await expect(start('Go', [stub, { ...stub, effort: 'high' }])).rejects.toThrow(/Stub 2 did not start.*accept effort/);
  await expect(start('Go', [stub, { provider: 'nobody' }])).rejects.toThrow(/no provider "nobody"/);
  await expect(start('Go', [stub, { provider: 'shell' }])).rejects.toThrow(/no agent/);
  await expect(start('Go', [stub, {}])).rejects.toThrow(/provider or a preset/);
  await expect(start('Go', [stub, stub], belay.user.folder('plain'))).rejects.toMatchObject({ code: 'not_repository' });
  expect(await belay.run('race', 'start', 'Go', '--provider', 'stub')).toMatchObject({ status: 2 });
  expect(await everything()).toEqual(before);

  const { id } = await belay.open(stub);
  await expect(belay.call('races.keep', { session: id })).rejects.toThrow(/is in no race/);
});
