import fs from 'node:fs';
import path from 'node:path';
import { Codex } from '../rig/agents/codex';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { Backend } from './backend';

const USAGE = '/backend-api/wham/usage';

/** What a ChatGPT login leaves in an account's folder. */
function logIn(user, folder, name) {
  const claims = {
    email: `${name}@example.com`,
    exp: Math.floor(Date.now() / 1000) + 86_400,
    'https://api.openai.com/auth': { chatgpt_plan_type: 'plus', chatgpt_account_id: name },
  };
  const token = [{ alg: 'none' }, claims, name]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const tokens = { id_token: token, access_token: token, refresh_token: 'made-up', account_id: name };
  user.write(
    path.join(folder, 'auth.json'),
    JSON.stringify({ auth_mode: 'chatgpt', tokens, last_refresh: new Date() }),
  );
}

describeWith(Codex.tools, 'Codex', () => {
  let belay, model, backend, codex;
  beforeEach(async () => {
    belay = new Belay();
    [model, backend] = await Promise.all([ModelServer.start(), Backend.start()]);
    codex = new Codex(belay, model);
    const config = `chatgpt_base_url = "${backend.url}/backend-api"\n${belay.user.read('.codex/config.toml')}`;
    belay.user.write('.codex/config.toml', config);
  });
  afterEach(() => belay.dispose().finally(() => Promise.all([model.close(), backend.close()])));

  it("asks the CLI for each account's quota, and tells a profile that is logged out", async () => {
    belay.user.write('.codex/config.toml', `chatgpt_base_url = "${backend.url}/backend-api"\n`);
    const work = await belay.json('profile', 'add', 'work', '--provider', 'codex');
    await expect(codex.open({ profile: 'work' })).rejects.toThrow('The profile "work" is logged out.');
    logIn(belay.user, work.path, 'work');
    const login = belay.user.read(path.join(work.path, 'auth.json'));

    const resetAt = Math.floor(Date.now() / 1000) + 3600;
    const window = (used_percent, hours) => ({
      used_percent,
      limit_window_seconds: hours * 3600,
      reset_after_seconds: 3600,
      reset_at: resetAt,
    });
    const rate_limit = {
      allowed: true,
      limit_reached: false,
      primary_window: window(12, 5),
      secondary_window: window(40, 168),
    };
    backend.serve(USAGE, { body: { plan_type: 'plus', rate_limit, added_later: {} } });
    const windows = [
      { durationMinutes: 300, usedPercent: 12, resetsAt: resetAt * 1000 },
      { durationMinutes: 10080, usedPercent: 40 },
    ];
    expect(await belay.json('quota')).toMatchObject([
      { name: 'default', windows: [], reason: 'Codex has a quota only when it is logged in with ChatGPT.' },
      { name: 'work', plan: 'plus', windows },
    ]);
    expect(backend.requests.find((each) => each.path === USAGE).headers['chatgpt-account-id']).toBe('work');
    expect((await belay.json('profile', 'list')).map((each) => each.login.loggedIn)).toEqual([false, true]);

    backend.serve(USAGE, { status: 429 });
    const [throttled] = await belay.json('quota', '--profile', 'work', '--refresh');
    expect(throttled).toMatchObject({ windows, reason: expect.stringContaining('asked too often') });
    expect(belay.user.read(path.join(work.path, 'auth.json'))).toBe(login);
  });

  it("goes on in a second profile with a fork's whole history, and with the trust of the first", async () => {
    const parent = await codex.openReady();
    await codex.turn(parent, 'Remember the walrus @say(Noted the walrus.)');
    const window = await belay.connect();
    await window.when(async () => (await belay.call('accounts.list', { provider: 'codex' }))[0].quota.windows[1]);
    expect(await belay.json('quota')).toMatchObject([
      { windows: [{ usedPercent: 25 }, { usedPercent: 10 }], reason: null },
    ]);
    const session = await belay.call('sessions.fork', { session: parent.id });
    const { conversationId } = await codex.turn(session, 'Also the heron @say(Noted the heron.)');

    // A configuration of the profile's own stays, and has no trust in it.
    const work = await belay.json('profile', 'add', 'work', '--provider', 'codex');
    const config = path.join(work.path, 'config.toml');
    const untrusting = belay.user.read(config).replace(/\[projects[^]*/, '');
    fs.rmSync(config);
    belay.user.write(config, untrusting);

    const before = window.changes.length;
    await belay.json('move', session.id, '--profile', 'work');
    expect(await codex.turn(session, 'And now? @say(Both, in the profile.)')).toMatchObject({
      conversationId,
      profile: work.profile,
    });
    expect(window.changes.slice(before).map((change) => change.session?.state)).not.toContain('waiting');
    expect(JSON.stringify((await model.request('And now?')).entries)).toMatch(/Noted the walrus.*Noted the heron/);
    expect(belay.user.read(config)).not.toContain('trust_level');

    expect((await belay.json('move', session.id, '--profile', 'default')).notices).toEqual([]);
    await codex.turn(session, 'And back?');
    expect(JSON.stringify((await model.request('And back?')).entries)).toMatch(
      /Noted the walrus.*Both, in the profile/,
    );
  });
});
