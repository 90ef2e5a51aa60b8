import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { eventually, processEnds } from '../rig/waiting';
import { turn } from './turns';

let belay, stubs;
beforeEach(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  await belay.call('settings.set', { key: 'notifications.command', value: 'cat >> sent.jsonl' });
});
afterEach(() => belay.dispose());

function recorded(name) {
  const file = path.join(belay.user.home, name);
  const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

const sent = () => recorded('sent.jsonl');
const standing = () => belay.call('notifications.list');
const noneStands = () => eventually(async () => (await standing()).length === 0, 'the notification to be withdrawn');

/** Events are judged in order, so whatever came before this one has been sent or never will be. */
async function sentUpTo(detail) {
  await eventually(() => sent().some((each) => each.detail === detail), `a notification of "${detail}"`);
  return sent().map((each) => `${each.name} ${each.kind}: ${each.detail}`);
}

async function openWindow(window, report) {
  const { socket } = await belay.connect();
  const watch = (now) => socket.emitWithAck('call', 'notifications.watch', { window, sessions: [], ...now });
  await watch(report);
  return { watch, close: () => socket.close() };
}

function installNotifier(source) {
  const record = `require('fs').appendFileSync(process.env.HOME + '/desktop.jsonl',
    JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }) + '\\n');`;
  for (const name of ['notify-send', 'osascript'])
    belay.user.write(path.join(belay.user.bin, name), `#!/usr/bin/env node\n${record}${source}`, { executable: true });
}

it('tells once of a dialog, an ending and a crash, and withdraws each when it is dealt with', async () => {
  installNotifier('setInterval(() => {}, 1000);');
  const stub = await stubs.openReady({ name: '-u $(api)' });
  await stub.report({ type: 'promptSubmitted' });
  await stub.show('Allow npm test?');
  await sentUpTo('Allow npm test?');
  expect(sent()).toEqual([
    {
      ...{ id: expect.any(String), at: expect.any(Number), session: stub.id, project: belay.project },
      ...{ kind: 'waiting', name: '-u $(api)', provider: 'stub', detail: 'Allow npm test?' },
    },
  ]);
  const { pid, args } = await eventually(() => recorded('desktop.jsonl')[0], 'the desktop to be told');
  expect(args.slice(-2)).toEqual(['“-u $(api)” is waiting for you', 'Allow npm test?']);
  expect((await belay.run('notifications')).stdout).toMatch(/\$\(api\) +waiting +Allow npm test\?/);
  await stub.show('thinking');
  await noneStands();
  await processEnds(pid);

  await stub.show('> ');
  await stub.report({ type: 'turnEnded', outcome: 'failed', reason: 'Overloaded' });
  await sentUpTo('Overloaded');
  await belay.call('sessions.markRead', { session: stub.id, turns: 1 });
  await noneStands();
  await belay.call('sessions.markUnread', { session: stub.id });
  await belay.until(stub, { unread: true });

  await turn(belay, stub, { outcome: 'interrupted' });
  await turn(belay, await stubs.openReady({ name: 'other' }), { answer: 'Two\nlines' });
  await sentUpTo('Two lines');
  stub.exit(3);
  expect(await sentUpTo('Exit code 3')).toEqual([
    '-u $(api) waiting: Allow npm test?',
    '-u $(api) failed: Overloaded',
    'other finished: Two lines',
    '-u $(api) failed: Exit code 3',
  ]);
});

it('says nothing of what is watched or muted, and gives the rest to one window', async () => {
  installNotifier('');
  const names = ['watched', 'muted', 'behind'];
  const [watched, muted, behind] = await Promise.all(names.map((name) => stubs.openReady({ name })));
  await belay.json('mute', 'muted');
  const front = await openWindow('front', { focused: true, sessions: [watched.id] });
  const back = await openWindow('back', { focused: false, sessions: [behind.id] });
  for (const stub of [watched, muted, behind]) await turn(belay, stub, { answer: stub.id });
  expect(await sentUpTo(behind.id)).toEqual([`behind finished: ${behind.id}`]);
  expect(await standing()).toMatchObject([{ name: 'behind', window: 'front' }]);

  await front.watch({ focused: false, sessions: [watched.id] });
  await back.watch({ focused: true, sessions: [behind.id] });
  expect(await standing()).toEqual([]);
  await back.watch({ focused: false, sessions: [behind.id] });
  await belay.json('mute', 'muted', '--off');
  await turn(belay, muted, { answer: 'Heard' });
  expect(await sentUpTo('Heard')).toHaveLength(2);
  expect(await standing()).toMatchObject([{ name: 'muted', window: 'back' }]);

  for (const window of [front, back]) window.close();
  await turn(belay, watched, { answer: 'Alone' });
  await eventually(() => recorded('desktop.jsonl').length > 0, 'the desktop to be told');
  expect(recorded('desktop.jsonl').map(({ args }) => args.at(-1))).toEqual(['Alone']);
});

it('neither repeats nor invents one after a restart, and tells of what happened meanwhile', async () => {
  const [asking, done, late] = await Promise.all(['asking', 'done', 'late'].map((name) => stubs.openReady({ name })));
  await asking.show('Allow it?');
  await turn(belay, done, { answer: 'Early' });
  await late.report({ type: 'promptSubmitted' });
  await sentUpTo('Allow it?');
  const before = await sentUpTo('Early');

  const { id } = (await standing())[0];
  await belay.killHost();
  await late.report({ type: 'turnEnded', outcome: 'done', answer: 'Meanwhile' });
  await belay.start();
  await sentUpTo('Meanwhile');
  await turn(belay, late, { answer: 'After' });
  expect(await sentUpTo('After')).toEqual([...before, 'late finished: Meanwhile', 'late finished: After']);
  expect((await standing()).map(({ name }) => name).sort()).toEqual(['asking', 'done', 'late']);
  expect(await standing()).toContainEqual(expect.objectContaining({ id }));
});

it('says what is wrong with the command, and copes with an old notify-send', async () => {
  installNotifier("if (process.argv[2].startsWith('--action')) process.exit(1);");
  expect(await belay.run('notifications', '--test')).toMatchObject({ status: 0 });
  await eventually(() => recorded('desktop.jsonl').some(({ args }) => !args[0].startsWith('--action')), 'a plain call');
  expect(sent()).toMatchObject([{ id: 'test' }]);

  await belay.call('settings.set', { key: 'notifications.command', value: 'echo no route >&2; exit 7' });
  const { status, stderr } = await belay.run('notifications', '--test');
  expect(status).not.toBe(0);
  expect(stderr).toContain('notifications.command ended with code 7 (no route)');
});
