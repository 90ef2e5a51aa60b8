import { turn } from '../attention/turns';
import { Repositories } from '../rig/repositories';
import { HTML, LONG, RTL } from './titles';

/** Gives every screen something to show, under awkward names. Resolves with the sessions that the screens are about. */
export async function crowd({ belay, stubs, claude }) {
  const repos = new Repositories(belay);
  const answer = 'The **cart** adds up, and `total` is tested.';
  const agent = await claude.open({ name: LONG, prompt: `Add up the cart @say(${answer})` });
  await belay.until(agent, { turns: 1, state: 'ready' });

  const worktree = await repos.worktree('fix-login');
  repos.commit(worktree, { 'README.md': '# Login\n' });
  repos.commit(belay.project, { 'README.md': '# Cart\n', 'cart.ts': '// Adds up.\nexport const total = 1;\n' });
  repos.write(belay.project, 'cart.ts', "// Adds up.\nexport const total = sum('items', 2);\n");
  repos.write(worktree, 'notes.md', 'To do\n');

  const worker = await stubs.openReady({ name: HTML, cwd: worktree });
  await worker.report({ type: 'filesTouched', paths: ['notes.md'] });
  await turn(belay, worker, { answer: `${answer}\n\n- ${HTML}` });
  const waiting = await stubs.openReady({ name: RTL });
  await waiting.show('Allow rm -r build?');
  const failed = await stubs.openReady({ name: 'billing', cwd: belay.user.repository('bank') });
  await turn(belay, failed, { outcome: 'failed', reason: 'Overloaded' });
  const closed = await belay.open({ provider: 'shell', name: 'old shell' });
  await belay.call('sessions.close', { session: closed.id });

  await belay.clientWith(() => worker.env.BELAY_TOKEN)('errands.send', { session: waiting.id, text: 'Check the form' });
  await belay.call('sessions.file', { sessions: [failed.id], folder: LONG.slice(0, 80) });
  await belay.call('folders.add', { name: HTML });
  await belay.call('sessions.pin', { session: agent.id, pinned: true });
  await belay.call('profiles.add', { name: 'work', provider: claude.provider });
  await belay.call('settings.set', { key: 'presets.clock', value: { provider: 'shell', args: ['date'] } });
  await belay.until(waiting, { state: 'waiting' });
  return { agent, worker, waiting, failed };
}
