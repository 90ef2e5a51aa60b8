import fs from 'node:fs';
import path from 'node:path';
import { Tenants } from './tenants';

let tenants, belay, stubs;
beforeEach(async () => ({ belay, stubs } = tenants = await Tenants.start()));
afterEach(() => belay.dispose());

const logins = async () =>
  (await belay.json('profile', 'list', '--provider', 'tenant')).map(({ name, login }) => [name, login.email]);

it('adds a profile, logs it in through a card, and runs a session in it', async () => {
  belay.user.write('.tenant/settings', 'mine');
  const work = await belay.json('profile', 'add', 'work', '--provider', 'tenant');
  expect(work).toMatchObject({ name: 'work', login: { loggedIn: false } });
  expect(await tenants.refusal('open', '--provider', 'tenant', '--profile', 'work')).toContain(
    'The profile "work" is logged out. `belay profile login work --provider tenant` logs it in.',
  );
  expect(await belay.json('ls', '--all')).toEqual([]);

  const card = await belay.json('profile', 'login', 'work');
  expect(card).toMatchObject({ login: { provider: 'tenant', profile: work.profile }, notices: ['Type your address.'] });
  const login = await stubs.next(card);
  expect(login).toMatchObject({ argv: ['login'], env: { TENANT_HOME: work.path } });
  expect(login.env.TENANT_KEY).toBeUndefined();
  expect((await belay.json('profile', 'login', 'work')).id).toBe(card.id);
  expect(await tenants.refusal('profile', 'login', 'default', '--provider', 'tenant')).toContain('is under way');
  expect(await tenants.refusal('profile', 'remove', 'work')).toContain(`in use by "${card.name}"`);

  // The card outlives the host, and the next one still notices its end.
  await tenants.restartAfterKill();
  const window = await belay.connect();
  await login.run('printf work@example.com > "$TENANT_HOME/login"');
  login.exit(0);
  await window.when(async () => (await belay.call('accounts.list', { provider: 'tenant' }))[1].login?.email);
  expect(await logins()).toEqual([
    ['default', 'home@example.com'],
    ['work', 'work@example.com'],
  ]);

  const session = await stubs.next(await belay.json('open', '--provider', 'tenant', '--profile', 'Work'));
  expect(session.env).toMatchObject({ TENANT_HOME: work.path, SEEN_HOME: work.path });
  expect(session.env.TENANT_KEY).toBeUndefined();
  expect((await session.run('cat "$TENANT_HOME/settings"')).stdout).toBe('mine');
  expect((await belay.json('show', session.id)).profile).toBe(work.profile);
  expect((await tenants.open()).env).toMatchObject({ SEEN_HOME: tenants.home, TENANT_KEY: 'of the default account' });
});

it('joins the login from a terminal, and says how it ended', async () => {
  await tenants.add('work', { loggedIn: false });
  for (const [typed, said] of [
    ['true', 'The login did not finish.'],
    ['printf work@example.com > "$TENANT_HOME/login"', 'work: work@example.com'],
  ]) {
    const terminal = await belay.open({
      provider: 'shell',
      args: ['node', belay.bin, 'profile', 'login', 'work', '--owner'],
    });
    const login = await stubs.next();
    await login.write('Address: ');
    await belay.screenShows(terminal, 'Address:');
    await login.run(typed);
    login.exit(0);
    await belay.until(terminal, { state: 'exited' });
    expect(await belay.screen(terminal)).toContain(said);
  }
  expect((await belay.json('ls')).filter(({ login }) => login)).toEqual([]);
});

it("gives a session its project's profile, a fork its source's, and an agent no choice", async () => {
  const [work, other] = [await tenants.add('work'), await tenants.add('other')];
  await belay.json('config', 'set', 'providers.tenant.profile', 'work', '--project', belay.project);
  expect((await tenants.open()).env.SEEN_HOME).toBe(work.path);
  expect((await tenants.open({ cwd: belay.user.repository('blog') })).env.SEEN_HOME).toBe(tenants.home);

  for (const [profile, home] of [
    ['other', other.path],
    ['default', tenants.home],
  ]) {
    const source = await tenants.openTalking({ profile });
    const fork = await stubs.next(await belay.call('sessions.fork', { session: source.id }));
    expect(fork.env.SEEN_HOME).toBe(home);
  }

  const agent = await tenants.open({ profile: 'other' });
  const asAgent = belay.clientWith(() => agent.env.BELAY_TOKEN);
  const open = (options) => asAgent('sessions.open', { cwd: belay.project, ...options });
  await expect(open({ provider: 'tenant', profile: 'default' })).rejects.toMatchObject({ code: 'forbidden' });
  await expect(asAgent('sessions.move', { session: agent.id, profile: 'work' })).rejects.toMatchObject({
    code: 'forbidden',
  });
  expect((await open({ provider: 'tenant' })).profile).toBe(other.profile);
  const ofAnotherProvider = await open({ provider: 'stub' });
  expect(ofAnotherProvider.profile).toBeNull();
  expect((await stubs.next(ofAnotherProvider)).env.TENANT_HOME).toBeUndefined();

  await belay.json('profile', 'rename', 'work', 'Day job');
  expect((await belay.json('config', 'get', 'providers.tenant.profile', '--project', belay.project)).value).toBe(
    'Day job',
  );
  expect((await tenants.open()).env.SEEN_HOME).toBe(work.path);
});

it("removes a profile's login and nothing else, and lets no other account stand in for it", async () => {
  const skill = belay.user.write('.tenant/skills/review.md', 'mine');
  const work = await tenants.add('work');
  await belay.call('settings.set', { key: 'providers.tenant.profile', value: 'work' });
  const session = await tenants.openTalking();
  expect(await tenants.refusal('profile', 'remove', 'work')).toContain('Close or move them first');

  await belay.call('sessions.close', { session: session.id });
  await belay.json('profile', 'remove', 'work');
  expect(fs.readdirSync(work.path).sort()).toEqual(['skills', 'talks']);
  expect(belay.user.read(skill)).toBe('mine');
  expect(await logins()).toEqual([['default', 'home@example.com']]);
  expect(await tenants.refusal('resume', session.id)).toContain('The profile "work" was removed.');
  expect(await tenants.refusal('open', '--provider', 'tenant')).toContain('which providers.tenant.profile names');

  expect(await tenants.add('work')).toMatchObject({ profile: work.profile, path: work.path });
  const resumed = await stubs.next(await belay.json('resume', session.id));
  expect((await resumed.run(`cat "$TENANT_HOME/talks/${session.conversationId}"`)).stdout).toBe('first turn\n');
});

it('refuses what makes no sense, by name', async () => {
  await tenants.add('work');
  const preset = { provider: 'tenant', env: { TENANT_KEY: 'for another endpoint' } };
  await belay.call('settings.set', { key: 'presets.gateway', value: preset });
  const add = (name, provider = 'tenant') => belay.call('profiles.add', { name, provider });
  const refusals = [
    [() => add('WORK'), 'already has a profile named "work"'],
    [() => add('Default'), "stands for the CLI's own account"],
    [() => add('a\x1b[2Jb'), 'no control characters'],
    [() => add('work', 'stub'), 'Stub has one account.'],
    [() => add('work', 'shell'), 'Only an agent has profiles.'],
    [() => add('work', 'codex'), '`codex` is not on PATH'],
    [() => belay.call('profiles.remove', { profile: 'default', provider: 'tenant' }), 'cannot be removed'],
    [() => belay.call('profiles.login', { profile: 'wrok' }), 'There is no profile "wrok". There are: work (tenant).'],
    [() => belay.open({ provider: 'tenant', profile: 'wrok' }), 'Choose one of: default, work.'],
    [() => belay.open({ provider: 'stub', profile: 'work' }), 'Leave out the profile "work".'],
    [() => belay.open({ preset: 'gateway', profile: 'work' }), 'The preset sets TENANT_KEY'],
  ];
  for (const [attempt, message] of refusals) await expect(attempt()).rejects.toThrow(message);

  // A name is never a path.
  expect(path.dirname((await add('../../up')).path)).toBe(path.join(belay.home, 'profiles'));
  await belay.call('settings.set', { key: 'providers.tenant.env', value: { KEYRING: 'home@example.com' } });
  await expect(add('shared')).rejects.toThrow('cannot keep accounts apart here');
  expect(fs.readdirSync(path.join(belay.home, 'profiles'))).toHaveLength(2);
});
