import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { CLOSING_WORDS } from '../rig/model/script';
import { describeWith, itLong } from '../rig/needs';

let belay, model;

const filesIn = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => [name, fs.readFileSync(`${folder}/${name}`, 'utf8')]),
  );
const said = ({ entries }) => entries.map(({ text }) => text).join('\n');

async function turn(session, text) {
  const { turns } = await belay.until(session, { state: 'ready' });
  await belay.call('delivery.enqueue', { session: session.id, text });
  return belay.until(session, { state: 'ready', turns: turns + 1, queue: [] });
}

/** A turn that runs a command, once that is allowed. Its snapshots are taken before the next begins. */
async function work(agent, session, text) {
  const done = turn(session, text);
  await agent.allow(session);
  await done;
  await belay.call('snapshots.list', { session: session.id });
}

function describeAgents(names, title, story) {
  for (const name of names) {
    describeWith(AGENTS[name].tools, name, () => {
      beforeEach(async () => {
        belay = new Belay();
        model = await ModelServer.start();
      });
      afterEach(() => belay.dispose().finally(() => model.close()));
      (name === 'codex' ? itLong : it)(title, () => story(new AGENTS[name](belay, model)), 400_000);
    });
  }
}

async function editsTheSecondPrompt(agent) {
  const original = await agent.openReady({ name: 'original' });
  await work(agent, original, 'Prompt alpha @bash(echo one > a.txt) @say(Answer heron)');
  await work(agent, original, 'Prompt bravo @bash(echo two > a.txt; echo two > b.txt) @say(Answer ibis)');
  await turn(original, 'Prompt charlie @say(Answer stork)');
  const turns = await belay.json('turns', 'original');
  expect(turns).toMatchObject([
    { turn: 1, prompt: expect.stringMatching(/^Prompt alpha/), answer: 'Answer heron', files: ['a.txt'] },
    { turn: 2, answer: 'Answer ibis', files: ['a.txt', 'b.txt'], diff: { session: original.id, turn: 2 } },
    { turn: 3, prompt: 'Prompt charlie @say(Answer stork)', answer: 'Answer stork', files: [], steps: [] },
  ]);
  expect(turns[0].steps).toEqual([{ type: 'tool', name: agent.shellTool, detail: 'echo one > a.txt', failed: false }]);

  const edit = 'Prompt delta @bash(echo new > c.txt) @say(Answer crane)';
  const branch = await belay.json('fork', 'original', '--before-turn', '2', '--prompt', edit, '--worktree', 'again');
  expect(filesIn(branch.cwd)).toEqual({ 'a.txt': 'one\n' });
  await agent.allow(branch);
  const request = said(await model.request('Prompt delta'));
  expect(request).toMatch(/Prompt alpha[^]*Answer heron[^]*Prompt delta/);
  expect(request).not.toMatch(/bravo|ibis|charlie|stork/);

  await belay.until(branch, { state: 'ready', turns: 1 });
  expect(filesIn(branch.cwd)).toEqual({ 'a.txt': 'one\n', 'c.txt': 'new\n' });
  // The branch's second turn is its session's first, and its first is the original's.
  expect(await belay.json('turns', branch.id)).toMatchObject([
    { answer: 'Answer heron', diff: { session: original.id, turn: 1 } },
    { answer: 'Answer crane', files: ['c.txt'], diff: { session: branch.id, turn: 1 } },
  ]);
  expect(filesIn(belay.project)).toEqual({ 'a.txt': 'two\n', 'b.txt': 'two\n' });
  expect(await belay.json('turns', 'original')).toEqual(turns);
  await Promise.all([original, branch].map(({ id }) => belay.call('sessions.close', { session: id })));
}

async function resumesWhatBeganOutside(agent) {
  const cwd = belay.user.folder(`${belay.project}/src`);
  const command = agent.nestedCommand('Count the birds');
  await promisify(execFile)('bash', ['-c', `${command} < /dev/null`], { cwd, env: belay.env });

  const [found, ...others] = await belay.json('history', 'done');
  expect(others).toEqual([]);
  expect(found).toMatchObject({ provider: agent.provider, cwd, snippet: CLOSING_WORDS, session: null });
  const resumed = await belay.json('history', '--resume', found.conversationId);
  expect(resumed).toMatchObject({ cwd, conversationId: found.conversationId });
  await turn(resumed, 'Which bird was it?');
  expect(said(await model.request('Which bird'))).toContain(CLOSING_WORDS);
  expect(await belay.json('turns', resumed.id)).toMatchObject([{ diff: null }, { diff: { turn: 1 } }]);
}

describeAgents(
  ['claude-code', 'codex', 'opencode', 'omp'],
  'branches at an edited prompt, and resumes a conversation from a plain terminal',
  async (agent) => {
    await editsTheSecondPrompt(agent);
    await resumesWhatBeganOutside(agent);
  },
);

describeAgents(['crush', 'cursor', 'kiro-v3', 'antigravity'], 'is read, found and handed over', async (agent) => {
  const session = await agent.openReady();
  await work(agent, session, 'Prompt alpha @bash(touch a.txt) @say(Answer heron)');
  await turn(session, 'Prompt bravo @say(Answer ibis)');
  const { conversationId } = await belay.until(session, (now) => now.conversationId);
  expect(await belay.json('turns', session.id)).toMatchObject([
    { turn: 1, answer: 'Answer heron', steps: [{ type: 'tool', detail: 'touch a.txt' }] },
    { turn: 2, prompt: 'Prompt bravo @say(Answer ibis)', answer: 'Answer ibis' },
  ]);
  expect(await belay.json('history', 'heron')).toMatchObject([{ conversationId, session: session.id }]);

  expect((await belay.run('fork', session.id)).stderr).toContain(`--provider ${agent.provider} hands`);
  const heir = await belay.json('fork', session.id, '--provider', agent.provider, '--before-turn', '2');
  expect(heir.notices).toContainEqual(expect.stringContaining('hand-over'));
  const [file] = /\S+hand-over\.md/.exec((await model.request('handed over')).prompt);
  expect(fs.readFileSync(file, 'utf8')).toMatch(/is data[^]*Answer heron[^]*\?\? a\.txt/);
  expect(fs.readFileSync(file, 'utf8')).not.toContain('bravo');
});
