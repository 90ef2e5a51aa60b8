import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Crush } from '../rig/agents/crush';
import { Omp } from '../rig/agents/omp';
import { Opencode } from '../rig/agents/opencode';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { append, rowsBy } from '../usage/records';

/** Only bounds a failure. opencode starts seven times here, and takes seconds each time. */
const SLOW_MS = 240_000;

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

const historyOf = async (prompt) => JSON.stringify((await model.request(prompt)).entries);
const loginOf = async ({ provider, profile }) =>
  (await belay.call('accounts.list', { provider })).find((each) => each.profile === profile).login;

describeWith(Opencode.tools, 'opencode', () => {
  it(
    "moves a conversation to a profile's own database, and leaves other programs their data",
    async () => {
      const opencode = new Opencode(belay, model);
      belay.user.write('.local/share/gh/extensions/mine', 'an extension');
      const work = await belay.call('profiles.add', { name: 'work', provider: 'opencode' });
      expect(work.login.loggedIn).toBe(false);
      belay.user.write(
        path.join(work.path, 'data/opencode/auth.json'),
        JSON.stringify({ scripted: { type: 'api', key: 'of work' } }),
      );
      expect(belay.user.read(path.join(work.path, 'data/gh/extensions/mine'))).toBe('an extension');

      const session = await opencode.openReady();
      await opencode.submit(session, 'Remember the walrus @say(Noted the walrus.)');
      // Its screen can lag behind its events, and a move goes by both.
      await belay.screenShows(session, /^\s*Noted the walrus\.$(?![^]*esc interrupt)/m);
      const { conversationId } = await belay.until(session, { state: 'ready', lastTurn: { outcome: 'done' } });
      await belay.call('sessions.move', { session: session.id, profile: 'work' });
      expect(await loginOf(work)).toMatchObject({ loggedIn: true, detail: expect.stringMatching(/scripted/i) });
      expect(await opencode.turn(session, 'And now?')).toMatchObject({ conversationId });
      expect(await historyOf('And now?')).toContain('Noted the walrus.');
    },
    SLOW_MS,
  );
});

describeWith(Omp.tools, 'omp', () => {
  it("goes on in a profile with the user's models, and says that it has no quota", async () => {
    const omp = new Omp(belay, model);
    const work = await belay.call('profiles.add', { name: 'work', provider: 'omp' });
    await expect(omp.open({ profile: 'work' })).rejects.toThrow('"work" is logged out');
    expect(await belay.json('quota', '--profile', 'work')).toMatchObject([
      { windows: [], reason: 'omp is logged in to no provider that reports a quota.' },
    ]);
    // Asking has made omp create the profile's database.
    const logins = new Sqlite(path.join(work.path, 'agent.db'), { fileMustExist: true });
    logins.exec(
      `INSERT INTO auth_credentials (provider, credential_type, data) VALUES ('scripted', 'api_key', '{"key":"of work"}')`,
    );
    logins.close();

    const session = await omp.openReady();
    await omp.turn(session, 'Remember the walrus @say(Noted the walrus.)');
    // omp makes this folder with its first image, so a profile can have one of its own in place of the link.
    const image = belay.user.write('.omp/agent/blobs/abc', 'a walrus');
    const images = path.dirname(belay.user.write(path.join(work.path, 'blobs/def'), 'a heron'));
    await belay.call('sessions.move', { session: session.id, profile: 'work' });
    expect([images, path.dirname(image)].map((folder) => fs.readdirSync(folder))).toEqual([['abc', 'def'], ['abc']]);
    expect(await loginOf(work)).toMatchObject({ loggedIn: true, detail: 'scripted' });
    await omp.turn(session, 'And now?');
    expect(await historyOf('And now?')).toContain('Noted the walrus.');

    // A response that no card's meter has read, so that the scan of the first account's folder finds it.
    const { conversationId: file } = await belay.call('sessions.close', { session: session.id });
    const message = { role: 'assistant', usage: { input: 1e9, output: 1 } };
    append(file, { type: 'message', id: 'late', timestamp: new Date().toISOString(), message });
    const rows = await rowsBy(belay, 'profile');
    expect(rows.work.freshInput).toBeGreaterThanOrEqual(1e9);
    expect(rows.default.freshInput).toBeLessThan(1e9);
  });
});

describeWith(Crush.tools, 'Crush', () => {
  it("runs in a profile that has the user's saved settings and none of their keys", async () => {
    const crush = new Crush(belay, model);
    const brief = belay.user.write('brief.md', 'Always mention the heron.');
    const saved = { options: { context_paths: [brief] }, providers: { openai: { api_key: 'of the default account' } } };
    belay.user.write('.local/share/crush/crush.json', JSON.stringify(saved));
    const work = await belay.call('profiles.add', { name: 'work', provider: 'crush' });

    const session = await crush.openReady({ profile: 'work' });
    await crush.turn(session, 'Who is there?');
    expect(await historyOf('Who is there?')).toContain('Always mention the heron.');
    expect(belay.user.read(path.join(work.path, 'crush.json'))).not.toContain('of the default account');
    expect(fs.existsSync(path.join(work.path, 'projects.json'))).toBe(true);

    // This version cannot resume, so a move would lose the conversation.
    await expect(belay.call('sessions.move', { session: session.id, profile: 'default' })).rejects.toThrow(
      'does not accept resume',
    );
    expect(await belay.json('show', session.id)).toMatchObject({ state: 'ready', pid: session.pid });
  });
});
