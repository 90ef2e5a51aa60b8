import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually } from '../rig/waiting';
import { turn } from './turns';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const MB = 2 ** 20;
const show = ({ id }) => belay.call('sessions.show', { session: id });
const parkAfter = (minutes) => belay.call('settings.set', { key: 'resources.parkIdleMinutes', value: minutes });

async function resumable(name, options) {
  const stub = await stubs.openReady({ name, ...options });
  await stub.report({ type: 'conversationChanged', conversationId: name });
  await turn(belay, stub);
  return stub;
}

it("counts a session's memory and ports, with those of a server that left its parent", async () => {
  const [busy, quiet] = await Promise.all([stubs.openReady({ name: 'busy' }), stubs.openReady({ name: 'quiet' })]);
  const useOf = async ({ id }) => (await belay.call('resources.list')).find(({ session }) => session === id);
  const before = await useOf(busy);
  const server = belay.user.write(
    'server.cjs',
    `globalThis.held = Buffer.alloc(${100 * MB}, 1);
     const server = require('net').createServer().listen(0, '127.0.0.1', () =>
       require('fs').writeFileSync(process.argv[2], String(server.address().port)));`,
  );
  await busy.spawn(`exec env -u BELAY_SESSION node ${server} ~/child`);
  await busy.spawn(`node ${server} ~/daemon &`, { setsid: true });
  const portIn = (name) => fs.existsSync(`${belay.user.home}/${name}`) && Number(belay.user.read(name));
  const ports = await Promise.all(['child', 'daemon'].map((name) => eventually(() => portIn(name), name)));
  ports.sort((a, b) => a - b);

  const after = await eventually(async () => {
    const use = await useOf(busy);
    return use.ports.length === 2 && use;
  }, 'both ports');
  expect(after).toMatchObject({ processes: 3, ports });
  expect(after.memoryBytes - before.memoryBytes).toBeGreaterThan(200 * MB);
  expect(await useOf(quiet)).toMatchObject({ processes: 1, ports: [] });
  expect((await belay.run('resources')).stdout).toMatch(new RegExp(`busy +3 +\\d+ MB +${ports.join(' ')}\\n.*quiet`));
});

it('parks only the idle agent that nothing holds', async () => {
  const names = ['draft', 'pinned', 'scheduled', 'sender', 'receiver', 'watched'];
  const [draft, pinned, scheduled, sender, receiver, watched] = await Promise.all(names.map((name) => resumable(name)));
  const nameless = await stubs.openReady({ name: 'no conversation' });
  await turn(belay, nameless);
  await draft.write('half a thought');
  await belay.until(draft, { draft: true });
  await belay.json('pin', 'pinned');
  await belay.call('schedule.add', { session: scheduled.id, text: 'Later', at: Date.now() + 3_600_000 });
  // The stub never takes the prompt up, so the errand stays open.
  await belay.clientWith(() => sender.env.BELAY_TOKEN)('errands.send', { session: receiver.id, text: 'Task' });
  const { socket } = await belay.connect();
  await socket.emitWithAck('call', 'notifications.watch', { window: 'w', focused: true, sessions: [watched.id] });

  await parkAfter(0.01);
  // It becomes idle last, so the others have been passed over by the time that it is parked.
  const idle = await resumable('idle');
  await belay.until(idle, { state: 'parked', parkedBy: 'idle' });
  const listed = await belay.json('ls');
  expect(listed.filter(({ state }) => state === 'parked').map(({ name }) => name)).toEqual(['idle']);

  await belay.json('pin', 'pinned', '--off');
  socket.close();
  for (const stub of [pinned, watched]) await belay.until(stub, { parkedBy: 'idle' });
});

it('resumes a parked agent for an errand, and fails the errand where it cannot', async () => {
  const gone = belay.user.folder('gone');
  const [stub, homeless] = await Promise.all([resumable('api'), resumable('homeless', { cwd: gone })]);
  await parkAfter(0.01);
  for (const each of [stub, homeless]) await belay.until(each, { parkedBy: 'idle' });
  await parkAfter(0);

  const { ticket } = await belay.call('errands.send', { session: 'api', text: 'Count the tests' });
  const resumed = await stubs.next(stub);
  expect(resumed.argv).toEqual(['--resume', 'api']);
  await resumed.write('\x1b[?2004h> ');
  await resumed.receives('Count the tests');
  await turn(belay, resumed, { answer: 'Twelve' });
  expect((await belay.call('errands.wait', { ticket })).errand).toMatchObject({ status: 'answered', answer: 'Twelve' });

  fs.rmdirSync(gone);
  const lost = await belay.call('errands.send', { session: 'homeless', text: 'Anything' });
  await eventually(async () => (await belay.call('errands.show', { ticket: lost.ticket })).status === 'failed', 'it');
  expect((await show(homeless)).notices).toEqual([expect.stringContaining(`${gone} does not exist`)]);
});
