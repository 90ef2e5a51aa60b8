// Writes this version's archive: node --import tsx test/promises/record.ts
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Belay } from '../rig/belay';
import { processEnds } from '../rig/waiting';
import { runScript } from './outsiders';
import { pack, RELEASES } from './release';
import { surfaceOf } from './surface';

const belay = new Belay();
const { project } = belay;
const api = { session: 'api' };

/** Each reads something stored, and has an answer that time does not change. */
const QUESTIONS = [
  ['sessions.list', { all: true }],
  ['projects.list', {}],
  ['settings.get', { key: 'terminal.fontSize' }],
  ['settings.get', { key: 'sessions.env', project }],
  ['terminals.screen', { session: 'deploy', history: true }],
  ['worktrees.list', { project }],
  ['worktrees.removed', { project }],
  ['snapshots.list', api],
  ['review.comments', api],
  ['review.unreviewed', api],
  ['schedule.list', api],
  ['usage.report', { by: 'conversation' }],
  ['conversations.turns', { of: api }],
  ['history.search', { query: 'three' }],
];

/** Wording, and what unpacking or a scan under way changes. */
const UNSTABLE = ['description', 'updatedAt', 'indexing'];
const stable = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (UNSTABLE.includes(key) ? undefined : value)));

async function quit() {
  const { pid } = await belay.start();
  await belay.json('quit', '--force');
  await processEnds(pid);
}

try {
  await runScript(belay);
  await quit();
  await belay.start();
  await belay.call('history.catchUp', {});
  // Only an errand that nobody has collected is kept for ever.
  const { ticket } = (await belay.call('errands.list', {})).find(({ collected }) => !collected);
  const answers = [];
  for (const [name, input] of [...QUESTIONS, ['errands.show', { ticket }]])
    answers.push({ name, input, output: stable(await belay.call(name, input)) });
  const surface = await surfaceOf(belay);
  await quit();

  const database = new Sqlite(path.join(belay.home, 'belay.db'));
  const archive = path.join(RELEASES, `format-${database.pragma('user_version', { simple: true })}.tar.gz`);
  database.close();
  pack(belay.user.root, { answers, surface }, archive);
  console.log(`Wrote ${archive}`);
} finally {
  await belay.dispose();
}
