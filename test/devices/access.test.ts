import { once } from 'node:events';
import fs from 'node:fs';
import { DEVICE_OPERATIONS, operations } from '@belay/sdk';
import { encode } from 'uqr';
import { Belay } from '../rig/belay';
import { describeWith, itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { HttpsProxy, OPENSSL } from './https-proxy';

describeWith({ openssl: OPENSSL }, 'paired devices', () => {
  let belay, stubs, proxy;
  beforeAll(async () => {
    belay = new Belay();
    stubs = new Stubs(belay);
    proxy = await HttpsProxy.to(belay);
  });
  afterAll(() => belay.dispose());

  const setOrigin = (value) => belay.call('settings.set', { key: 'devices.origin', value });
  const codeOf = ({ url }) => url.split('#code=')[1];
  const redeem = (link) => proxy.client()('devices.redeem', { code: codeOf(link), name: 'Android' });
  const pair = async (name) => (await redeem(await belay.call('devices.pair', { name }))).token;
  const refusal = (code) => ({ code });

  beforeEach(() => setOrigin(proxy.origin));
  afterEach(async () => {
    proxy.rewritesHost = false;
    for (const { id } of await belay.call('devices.list')) await belay.call('devices.revoke', { device: id });
  });

  it('says what to do while no origin is named, and refuses any that is not one HTTPS origin', async () => {
    await setOrigin('');
    await expect(belay.call('devices.pair')).rejects.toThrow(`${belay.status.url}, then run \`belay pair --origin`);
    await expect(proxy.client()('sessions.list')).rejects.toMatchObject(refusal('forbidden'));
    const bad = [
      'http://a.test',
      'a.test',
      'https://a.test/belay',
      'https://*.test',
      'https://u@a.test',
      'https://a.test:70000',
    ];
    for (const origin of bad) await expect(setOrigin(origin)).rejects.toThrow('such as https://belay.example.net');
  });

  it('prints a QR code of a link that pairs once', async () => {
    await setOrigin('');
    const { stdout } = await belay.run('pair', '--origin', `${proxy.origin.toUpperCase()}/`, '--name', 'Work phone');
    const url = stdout.trim().split('\n').at(-1);
    expect(url.split('#')[0]).toBe(`${proxy.origin}/`);
    const halves = [' ▄', ' ▀'];
    const drawn = stdout
      .split('\n\n')[0]
      .split('\n')
      .flatMap((line) => halves.map((dark) => [...line].map((cell) => dark.includes(cell))));
    const { data } = encode(url, { border: 4 });
    expect(drawn.slice(0, data.length)).toEqual(data);

    const { token } = await redeem({ url });
    await expect(redeem({ url })).rejects.toThrow('has been used or has expired');
    expect(await belay.json('device', 'list')).toMatchObject([{ name: 'Work phone', connected: false }]);
    const stored = ['belay.db', 'belay.db-wal', 'logs/host.log'].map((file) =>
      fs.readFileSync(`${belay.home}/${file}`),
    );
    expect(stored.filter((bytes) => bytes.includes(token) || bytes.includes(codeOf({ url })))).toEqual([]);
  });

  it('withdraws a link when another is made, and keeps the two kinds of link apart', async () => {
    const [first, second] = [await belay.call('devices.pair'), await belay.call('devices.pair')];
    await expect(redeem(first)).rejects.toMatchObject(refusal('unauthorized'));
    await expect(belay.call('access.redeem', { code: codeOf(second) })).rejects.toMatchObject(refusal('unauthorized'));
    await expect(redeem(await belay.call('access.link'))).rejects.toMatchObject(refusal('unauthorized'));
    await redeem(second);
    expect(await belay.call('devices.list')).toMatchObject([{ id: second.device, name: 'Android' }]);
  });

  it.each([false, true])("takes only a device's token through the proxy (Host rewritten: %s)", async (rewritesHost) => {
    proxy.rewritesHost = rewritesHost;
    const token = await pair();
    expect(await proxy.client(token)('sessions.list')).toEqual([]);
    await expect(proxy.client(belay.ownerToken)('sessions.list')).rejects.toMatchObject(refusal('unauthorized'));
    await expect(proxy.connect(belay.ownerToken)).rejects.toMatchObject({ data: refusal('unauthorized') });
    await expect(belay.clientWith(() => token)('sessions.list')).rejects.toMatchObject(refusal('unauthorized'));
  });

  it('refuses a device every operation that its screens do not need, by HTTP and by socket', async () => {
    const token = await pair();
    const { socket } = await proxy.connect(token);
    const others = Object.keys(operations).filter(
      (name) => !DEVICE_OPERATIONS.includes(name) && operations[name].access !== 'anyone',
    );
    const worst = [
      'access.link',
      'devices.pair',
      'devices.revoke',
      'settings.set',
      'sessions.open',
      'files.read',
      'host.quit',
    ];
    expect(others).toEqual(expect.arrayContaining(worst));
    for (const name of others) {
      expect([name, await socket.emitWithAck('call', name, {})]).toMatchObject([name, { error: refusal('forbidden') }]);
    }
    await expect(proxy.client(token)('access.link')).rejects.toThrow('A paired device cannot call access.link');
  });

  it('tells a device the look of the window, and no variable or preset', async () => {
    await belay.call('settings.set', { key: 'sessions.env', value: { KEY: 'planted-secret' } });
    await belay.call('settings.set', { key: 'terminal.fontFamily', value: 'Iosevka' });
    const { socket, workspace } = await proxy.connect(await pair());
    const changes = [];
    socket.on('change', (change) => changes.push(change));
    await belay.call('settings.set', {
      key: 'presets.own',
      value: { provider: 'stub', env: { KEY: 'planted-secret' } },
    });
    await socket.emitWithAck('call', 'sessions.list', {});
    expect(workspace.preferences['terminal.fontFamily']).toBe('Iosevka');
    expect(changes.some(({ parts }) => parts?.preferences)).toBe(true);
    expect(JSON.stringify([workspace, changes])).not.toContain('planted-secret');
  });

  it('revokes one device by name, closes all its sockets and leaves the others', async () => {
    const [lost, kept] = [await pair('Lost'), await pair('Kept')];
    const [first, second, other] = await Promise.all([lost, lost, kept].map((token) => proxy.connect(token)));
    const closed = Promise.all([first, second].map(({ socket }) => once(socket, 'disconnect')));
    expect((await belay.run('device', 'revoke', 'Lost')).stdout).toBe('"Lost" has no access any more.\n');
    await closed;
    await expect(proxy.connect(lost)).rejects.toMatchObject({ data: refusal('unauthorized') });
    await expect(proxy.client(lost)('sessions.list')).rejects.toMatchObject(refusal('unauthorized'));
    expect(await other.socket.emitWithAck('call', 'sessions.list', {})).toEqual({ output: [] });
    expect(await belay.call('devices.list')).toMatchObject([{ name: 'Kept', connected: true }]);

    await pair('Kept');
    await expect(belay.call('devices.revoke', { device: 'Kept' })).rejects.toMatchObject(refusal('ambiguous'));
    await expect(belay.call('devices.revoke', { device: 'Lost' })).rejects.toThrow('`belay device list`');
  });

  it('cuts devices and links off when the origin is taken away', async () => {
    const token = await pair();
    const link = await belay.call('devices.pair');
    const closed = once((await proxy.connect(token)).socket, 'disconnect');
    await setOrigin('');
    await closed;
    await expect(proxy.client(token)('sessions.list')).rejects.toMatchObject(refusal('forbidden'));
    await setOrigin(proxy.origin);
    await expect(redeem(link)).rejects.toMatchObject(refusal('unauthorized'));
  });

  it('lets a device type and never resize, whatever it asks for', async () => {
    const stub = await stubs.open({ size: { cols: 100, rows: 30 } });
    const { socket } = await proxy.connect(await pair());
    const size = { cols: 40, rows: 20 };
    socket.emit('view:open', { view: 1, session: stub.id, size, claim: true, history: 0, keepSize: false });
    socket.emit('view:fit', { view: 1, size, take: true });
    socket.emit('view:input', { view: 1, data: 'typed' });
    await stub.receives('typed');
    const view = (await belay.connect()).view(stub.id);
    expect((await view.when((events) => events.find(({ type }) => type === 'snapshot'))).size).toEqual({
      cols: 100,
      rows: 30,
    });
  });

  itLong('keeps a device across a restart', async () => {
    const token = await pair('Kept');
    await belay.json('restart');
    await proxy.connect(token);
    expect(await belay.call('devices.list')).toMatchObject([{ name: 'Kept', connected: true }]);
  });
});
