import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { eventually, processEnds } from '../rig/waiting';

const HOUR_MS = 60 * 60 * 1000;
/** Four times what a viewer may leave unacknowledged. */
const FLOOD_CHARACTERS = 2 * 1024 * 1024;

async function kill(pid) {
  process.kill(pid, 'SIGKILL');
  await processEnds(pid);
}

async function jump({ clock, belay, workers }, traffic, byMs) {
  // Delivery keeps its hands off for a moment after a person has typed, which it measures by the clock.
  await belay.keys(workers[0].colleague, 'x');
  clock.jump(byMs);
  const before = Date.now() + clock.offsetMs;
  const known = traffic.errands.length + 2 * workers.length;
  await eventually(() => traffic.errands[known] || traffic.isOver, 'an errand from after the jump');
  const { createdAt } = await belay.call('errands.show', { ticket: traffic.errands.at(-1).ticket });
  assert.ok(createdAt >= before && createdAt <= Date.now() + clock.offsetMs, 'The host did not see the jump');
}

/** Each strikes while errands flow, and is over when it resolves. `holdMs` bounds how long one that lasts does. */
export const FAULTS = {
  async 'kill-host'({ belay }) {
    await kill(belay.status.pid);
    await belay.start();
  },

  async 'kill-keeper'({ belay }, traffic) {
    traffic.mayLoseAgents = true;
    traffic.isOver = true;
    const { keeperPid } = await belay.call('host.status', {});
    await kill(keeperPid);
    const isReplaced = async () => ![null, keeperPid].includes((await belay.call('host.status', {})).keeperPid);
    await eventually(isReplaced, 'a new keeper');
  },

  async 'stall-viewer'({ belay, bystander }, traffic) {
    const client = await belay.connect();
    const view = client.view(bystander.id, { acknowledge: false });
    await view.when((events) => events.length > 0);
    await bystander.stub.write(`${'x'.repeat(62)}\r\n`.repeat(FLOOD_CHARACTERS / 64));
    await bystander.stub.show('> ');
    await traffic.flows(2);
    const sent = view.events.reduce((sum, { data = '' }) => sum + data.length, 0);
    assert.ok(sent < FLOOD_CHARACTERS / 2, `A viewer that acknowledges nothing was sent ${sent} characters`);
    client.close();
  },

  async 'fill-disk'({ belay, disk, random }, _, holdMs) {
    // Otherwise SQLite could go on for long in the space that its WAL already has.
    const database = new Sqlite(`${belay.home}/belay.db`);
    database.pragma('wal_checkpoint(TRUNCATE)');
    database.close();
    const endAt = performance.now() + holdMs / 2 + random(holdMs / 2);
    // Again and again, since each report that is taken in frees a page.
    for (; performance.now() < endAt; await delay(50)) disk.fill();
    disk.free();
  },

  async 'lock-database'({ belay, random }, _, holdMs) {
    const database = new Sqlite(`${belay.home}/belay.db`, { timeout: 30_000 });
    database.exec('BEGIN IMMEDIATE');
    await delay(holdMs / 2 + random(holdMs / 2));
    database.close();
  },

  'clock-forward': (world, traffic) => jump(world, traffic, (1 + world.random(48)) * HOUR_MS),
  'clock-back': (world, traffic) => jump(world, traffic, -(1 + world.random(48)) * HOUR_MS),
};
