import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';

const FIXTURES = JSON.parse(fs.readFileSync(new URL('../../sdk/fixtures/reports.json', import.meta.url), 'utf8'));

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

const runScript = (hook, env, { event, payload }) =>
  spawnSync(hook, event ? [event] : [], { env, input: JSON.stringify(payload), encoding: 'utf8' });

const ROUTES = {
  'the script': (env, report) => runScript(env.BELAY_HOOK, env, report),
  'the spool'({ BELAY_SPOOL }, { event = '', payload }, count) {
    fs.writeFileSync(`${BELAY_SPOOL}/.test-${count}`, JSON.stringify(payload));
    fs.renameSync(`${BELAY_SPOOL}/.test-${count}`, `${BELAY_SPOOL}/test-${count}.${event}.json`);
  },
  async HTTP({ BELAY_URL, BELAY_TOKEN }, { event, payload }) {
    const headers = { authorization: `Bearer ${BELAY_TOKEN}`, connection: 'close' };
    const request = { method: 'POST', headers, body: JSON.stringify(payload) };
    expect((await fetch(`${BELAY_URL}/hook${event ? `/${event}` : ''}`, request)).status).toBe(204);
  },
};

it.each(Object.keys(ROUTES))('gives each fixture its state by %s', async (route) => {
  const stub = await stubs.open();
  for (const [count, fixture] of FIXTURES.entries()) {
    await ROUTES[route](stub.env, fixture, count);
    if (fixture.note) {
      const evidence = async () => (await belay.call('sessions.explain', { session: stub.id })).evidence;
      await eventually(async () => (await evidence()).some(({ text }) => text.startsWith(fixture.note)), fixture.note);
    }
    expect(await belay.until(stub, fixture.session)).toMatchObject(fixture.session);
  }
  // The next route's session takes the same name and conversation.
  await belay.json('close', stub.id);
  await belay.json('forget', stub.id);
});

it("has the script write each fixture in the spool's format, and nothing outside Belay", async () => {
  await belay.start();
  const hook = `${belay.home}/bin/belay-hook`;
  const silent = { status: 0, stdout: '', stderr: '' };
  for (const [count, fixture] of FIXTURES.entries()) {
    const BELAY_SPOOL = belay.user.folder(`spool-${count}`);
    expect(runScript(hook, belay.user.env, fixture)).toMatchObject(silent);
    expect(runScript(hook, { ...belay.user.env, BELAY_SPOOL }, fixture)).toMatchObject(silent);
    const names = fs.readdirSync(BELAY_SPOOL);
    expect(names.map((name) => name.replace(/^[^.]+/, 'NAME'))).toEqual([`NAME.${fixture.event ?? ''}.json`]);
    expect(JSON.parse(belay.user.read(`${BELAY_SPOOL}/${names[0]}`))).toEqual(fixture.payload);
  }
});
