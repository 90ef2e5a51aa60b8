import fs from 'node:fs';
import path from 'node:path';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { HOUR } from './tenants';

/** What a login leaves in an account's folder. */
function logIn(user, folder, name) {
  const claudeAiOauth = {
    ...{ accessToken: `token-of-${name}`, refreshToken: 'made-up', expiresAt: Date.now() + 1000 * HOUR },
    ...{ scopes: ['user:inference', 'user:profile'], subscriptionType: 'max' },
  };
  user.write(path.join(folder, '.credentials.json'), JSON.stringify({ claudeAiOauth }));
  const oauthAccount = { emailAddress: `${name}@example.com`, accountUuid: name, organizationUuid: name };
  user.write(path.join(folder, '.claude.json'), JSON.stringify({ oauthAccount }));
}

describeWith(ClaudeCode.tools, 'Claude Code', () => {
  let belay, model;
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
  });
  afterEach(() => belay.dispose().finally(() => model.close()));

  it("shows the quota that was served, and goes on in a second profile with its history and the user's setup", async () => {
    const claude = new ClaudeCode(belay, model, { subscription: true });
    const tokens = [];
    model.server.on('request', ({ method, headers }) => method === 'POST' && tokens.push(headers.authorization));
    belay.user.write('.claude/CLAUDE.md', 'Always mention the heron.');
    belay.user.write('.claude/skills/tidy/SKILL.md', '---\nname: tidy\ndescription: Sweeps the porch\n---\nSweep.\n');
    const quota = () => belay.json('quota', '--provider', 'claude-code');
    expect(await quota()).toMatchObject([{ windows: [], reason: expect.stringContaining('reports it as it runs') }]);

    const session = await claude.openReady();
    const { conversationId } = await claude.turn(session, 'Remember the walrus @say(Noted the walrus.)');
    const window = await belay.connect();
    const measured = (at) =>
      window.when(async () => (await belay.call('accounts.list', { provider: 'claude-code' }))[at].quota.windows[1]);
    await measured(0);
    const [{ windows }] = await quota();
    expect(windows).toMatchObject([
      { durationMinutes: 300, usedPercent: 25 },
      { durationMinutes: 10080, usedPercent: 10 },
    ]);
    expect(windows.map(({ resetsAt }) => Math.round((resetsAt - Date.now()) / HOUR))).toEqual([2, 72]);

    const work = await belay.json('profile', 'add', 'work', '--provider', 'claude-code');
    await expect(belay.json('move', session.id, '--profile', 'work')).rejects.toThrow('"work" is logged out');
    logIn(belay.user, work.path, 'work');
    expect((await belay.json('profile', 'list'))[1].login).toEqual({
      loggedIn: true,
      email: 'work@example.com',
      detail: 'max',
    });

    const before = window.changes.length;
    await belay.json('move', session.id, '--profile', 'work');
    expect(await claude.turn(session, 'And now? @say(Still the walrus.)')).toMatchObject({
      conversationId,
      profile: work.profile,
    });
    expect(window.changes.slice(before).map((change) => change.session?.state)).not.toContain('waiting');
    expect(JSON.stringify((await model.request('And now?')).entries)).toContain('Noted the walrus.');
    expect(tokens.at(-1)).toBe('Bearer token-of-work');
    await measured(1);

    await belay.json('move', session.id, '--profile', 'default');
    await claude.turn(session, 'And back?');
    expect(JSON.stringify((await model.request('And back?')).entries)).toContain('Still the walrus.');
    expect(tokens.at(-1)).toBe('Bearer scripted');

    // Both accounts hold the conversation now, and it counts once.
    const billed = model.requests.filter(({ purpose }) => purpose === 'turn').map(({ usage }) => usage.output);
    const { rows } = await belay.json('usage', '--by', 'profile');
    expect(rows.map(({ output }) => output).sort()).toEqual([billed[0] + billed[2], billed[1]].sort());
    expect(await belay.json('history', 'walrus')).toMatchObject([{ conversationId, profile: null }]);

    // A conversation that begins in the profile has the user's setup, and is the profile's own.
    const fresh = await claude.turn(await claude.openReady({ profile: 'work' }), 'A new one');
    const asked = JSON.stringify((await model.request('A new one')).entries);
    for (const text of ['Always mention the heron.', 'Sweeps the porch']) expect(asked).toContain(text);
    expect(fs.existsSync(claude.transcript(fresh))).toBe(false);
  });
});
