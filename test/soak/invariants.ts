import assert from 'node:assert/strict';
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { isAlive } from '../rig/waiting';
import { settles } from '../rig/window';

/** V8 gives memory back late, and the bystander's history fills. A leak of a flood a round passes this in a full run. */
const MEMORY_SLACK_BYTES = 96 * 1024 * 1024;

function readProc(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

const statusField = (pid, name) => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(readProc(pid, 'status'))?.[1]);

/** What host and keeper hold together, and every process that has this Belay's home or is a child of theirs. */
export async function measure({ belay }) {
  const { pid, keeperPid } = await belay.call('host.status', {});
  const own = [pid, keeperPid];
  const belongs = (each) =>
    own.includes(statusField(each, 'PPid')) || readProc(each, 'environ').includes(`BELAY_HOME=${belay.home}\0`);
  const others = fs
    .readdirSync('/proc')
    .map(Number)
    .filter((each) => each && !own.includes(each) && belongs(each));
  const sum = (of) => of(pid) + of(keeperPid);
  return {
    descriptors: sum((each) => fs.readdirSync(`/proc/${each}/fd`).length),
    processes: own.length + others.filter(isAlive).length,
    memoryBytes: sum((each) => statusField(each, 'VmRSS') * 1024),
  };
}

export function checkResources(world, start) {
  const isBack = ({ descriptors, processes, memoryBytes }) =>
    descriptors <= start.descriptors &&
    processes === start.processes &&
    memoryBytes <= start.memoryBytes + MEMORY_SLACK_BYTES;
  return settles(() => measure(world), isBack);
}

/** Every agent is the process that it was, at its prompt with nothing queued; or all are parked and resume. */
export async function checkAgents(world, { keeperDied }) {
  const show = ({ id }) => world.belay.call('sessions.show', { session: id });
  if (keeperDied) {
    for (const agent of world.agents) await settles(async () => (await show(agent)).state, 'parked');
    await world.resumeAll();
  }
  for (const agent of world.agents) {
    const { pid } = await settles(
      () => show(agent),
      ({ state, queue }) => state === 'ready' && queue.length === 0,
    );
    assert.deepEqual([pid, isAlive(pid)], [agent.stub.pid, true], `${agent.id} is not the process that it was`);
  }
  for (const { failure } of world.workers) assert.ifError(failure);
}

/** Each errand was answered, or has ended with a reason where its agent died. None reached an agent twice. */
export async function checkErrands({ belay, received }, { errands }, { keeperDied }) {
  for (const { number, ticket } of errands) {
    const { status, answer, reason } = await belay.call('errands.show', { ticket });
    const wasCutOff = keeperDied && ['failed', 'unanswered'].includes(status) && reason;
    if (!wasCutOff) assert.equal(answer, `Result ${number}`, `Task ${number} is ${status}: ${reason}`);
  }
  assert.deepEqual(
    [...received].filter(([, times]) => times > 1),
    [],
    'These tasks arrived more than once',
  );
}

/** Reads the file rather than asking the host, whose memory could hide a loss. */
export function checkWrites({ belay, bystander }, { errands, written }) {
  const database = new Sqlite(`${belay.home}/belay.db`, { readonly: true });
  try {
    assert.equal(database.pragma('quick_check', { simple: true }), 'ok');
    const record = database.prepare('SELECT record FROM sessions WHERE id = ?').pluck().get(bystander.id);
    assert.equal(JSON.parse(record).name, `write ${written}`);
    const stored = new Set(database.prepare('SELECT ticket FROM errands').pluck().all());
    assert.deepEqual(
      errands.filter(({ ticket }) => !stored.has(ticket)),
      [],
      'These errands are not stored',
    );
  } finally {
    database.close();
  }
}
