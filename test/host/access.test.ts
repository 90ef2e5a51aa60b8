import fs from 'node:fs';
import { operations } from '@belay/sdk';
import { io } from 'socket.io-client';
import request from 'supertest';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

let belay, stubs, stub, url;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  stub = await stubs.openReady();
  url = belay.status.url;
});
afterAll(() => belay.dispose());

const post = (name, token = belay.ownerToken) => request(url).post(`/api/${name}`).auth(token, { type: 'bearer' });
const refusal = (code) => ({ error: { code, message: expect.any(String) } });

function connect(token, extraHeaders = {}) {
  const socket = io(url, {
    auth: { token },
    extraHeaders,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  return new Promise((resolve) => {
    socket.on('workspace', () => resolve('served')).on('connect_error', () => resolve('refused'));
  }).finally(() => socket.close());
}

describe('a request', () => {
  it('is refused without a valid token, whatever it asks', async () => {
    const tradesACode = ['access.redeem', 'devices.redeem'];
    const guarded = Object.keys(operations).filter((name) => !tradesACode.includes(name));
    for (const name of [...guarded, 'no.such']) {
      expect((await request(url).post(`/api/${name}`).expect(401)).body).toEqual(refusal('unauthorized'));
    }
    await post('sessions.list', 'a-guess').expect(401);
    await request(url).post('/hook/Stop').send({}).expect(401);
  });

  it.each([
    ['Origin', 'https://example.com'],
    ['Origin', 'http://127.0.0.1:3000'],
    ['Origin', 'null'],
    ['Host', 'example.com'],
    ['Host', '127.0.0.1.example.com'],
  ])('is refused with %s: %s, as is a socket and the page', async (header, value) => {
    expect((await post('sessions.list').set(header, value).expect(403)).body).toEqual(refusal('forbidden'));
    await request(url).get('/').set(header, value).expect(403);
    expect(await connect(belay.ownerToken, { [header]: value })).toBe('refused');
  });

  it('is served through a tunnel on another port', async () => {
    const headers = { Host: 'localhost:8080', Origin: 'http://localhost:8080' };
    expect((await post('sessions.list').set(headers).expect(200)).body).toMatchObject([{ id: stub.id }]);
    expect(await connect(belay.ownerToken, headers)).toBe('served');
  });

  it.each([
    ['that is not JSON', '{"session":', 400, /cannot be read/],
    ['with a field of the wrong type', '{"session":7,"name":"x"}', 400, /session: /],
    ['with an unknown field', '{"session":"a","name":"x","colour":1}', 400, /colour/],
    ['that is too large', JSON.stringify({ name: 'x'.repeat(2 ** 20) }), 413, /1 MB/],
  ])('%s is refused with the cause', async (_, body, status, message) => {
    expect((await post('sessions.rename').type('json').send(body).expect(status)).body.error.message).toMatch(message);
    expect(await belay.call('sessions.list')).toMatchObject([{ name: 'Stub', state: 'ready' }]);
  });
});

describe('a socket', () => {
  it("is refused with no token, a wrong one or a session's", async () => {
    expect(await Promise.all([undefined, 'a-guess', stub.env.BELAY_TOKEN].map((token) => connect(token)))).toEqual(
      Array(3).fill('refused'),
    );
  });

  it('gets a reason for a malformed message, and carries on', async () => {
    const client = await belay.connect();
    const view = client.view(stub.id, { size: { cols: -1, rows: 0 } });
    expect(await view.when(([first]) => first)).toMatchObject({
      type: 'refused',
      message: expect.stringContaining('size.cols'),
    });
    client.socket.emit('view:input', null);
    client.socket.emit('call');
    expect(await client.socket.emitWithAck('call', 'sessions.show', 7)).toEqual(refusal('invalid_input'));
  });
});

describe('a sign-in link', () => {
  it('works once, and its code is no token', async () => {
    const code = new URL((await belay.json('url')).url).hash.replace('#code=', '');
    await post('sessions.list', code).expect(401);
    const { token } = (await request(url).post('/api/access.redeem').send({ code }).expect(200)).body;
    await request(url).post('/api/access.redeem').send({ code }).expect(401);
    expect(await connect(token)).toBe('served');
  });
});

describe("a session's token", () => {
  const asSession = (name, input) => belay.clientWith(() => stub.env.BELAY_TOKEN)(name, input);
  const forbidden = { code: 'forbidden' };

  it.each([
    'terminals.keys',
    'terminals.insert',
    'terminals.screen',
    'settings.set',
    'projects.browse',
    'access.link',
    'host.quit',
  ])('cannot call %s', async (name) => {
    await expect(asSession(name, { session: stub.id, text: 'typed' })).rejects.toMatchObject(forbidden);
  });

  it('is what the CLI uses inside a session, unless it is given --owner', async () => {
    expect(await stub.run('"$BELAY_BIN" keys "$BELAY_SESSION" refused')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--owner'),
    });
    expect(await stub.run('"$BELAY_BIN" keys "$BELAY_SESSION" allowed --owner')).toMatchObject({ status: 0 });
    await stub.receives('allowed');
    expect(stub.input).toBe('allowed');
  });

  it.each([{ provider: 'shell' }, { args: ['--anything'] }, { skipPermissions: true }, { mode: 'plan' }])(
    'cannot open %j',
    async (wish) => {
      await expect(asSession('sessions.open', { cwd: belay.project, provider: 'stub', ...wish })).rejects.toMatchObject(
        forbidden,
      );
    },
  );

  it('manages only what it opened, renames itself, and ends with its process', async () => {
    const worker = await stubs.next(await asSession('sessions.open', { cwd: belay.project, provider: 'stub' }));
    const asWorker = belay.clientWith(() => worker.env.BELAY_TOKEN);
    await expect(asWorker('sessions.close', { session: stub.id })).rejects.toMatchObject(forbidden);
    await expect(asWorker('sessions.rename', { session: stub.id, name: 'x' })).rejects.toMatchObject(forbidden);
    expect(await asWorker('sessions.rename', { session: worker.id, name: 'me' })).toMatchObject({
      name: 'me',
      openedBy: stub.id,
    });

    expect(await asSession('sessions.close', { session: 'me' })).toMatchObject({ state: 'parked' });
    await expect(asWorker('sessions.list')).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it('reports as its own session, on the hook route or as an operation', async () => {
    const hook = (token) => request(url).post('/hook/event').auth(token, { type: 'bearer' });
    await hook(belay.ownerToken).send({}).expect(403);
    await hook(stub.env.BELAY_TOKEN).send('not JSON').expect(400);
    await hook(stub.env.BELAY_TOKEN).send({ type: 'titleChanged', title: 'by the route' }).expect(204);
    expect(await belay.call('sessions.show', { session: stub.id })).toMatchObject({ name: 'by the route' });
    await asSession('sessions.report', { events: [{ type: 'conversationChanged', conversationId: 'c-1' }] });
    expect(await belay.call('sessions.show', { session: stub.id })).toMatchObject({ conversationId: 'c-1' });
  });
});

it('keeps tokens out of the log and the database, and its files private', () => {
  const stored = ['logs/host.log', 'belay.db', 'belay.db-wal']
    .map((name) => fs.readFileSync(`${belay.home}/${name}`, 'latin1'))
    .join();
  for (const token of [belay.ownerToken, stub.env.BELAY_TOKEN]) expect(stored).not.toContain(token);
  const modes = ['owner-token', 'belay.db', 'run'].map((name) => fs.statSync(`${belay.home}/${name}`).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o700]);
});
