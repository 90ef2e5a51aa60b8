import fs from 'node:fs';
import { KiroV2, KiroV3 } from '../rig/agents/kiro';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';

let belay, model;

beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

it("keeps the user's V2 agent with its hooks, and the model chosen inside, on a build with no status", async () => {
  const kiro = new KiroV2(belay, model, { version: '2.25.0' });
  belay.user.write('.kiro/agents/mine.json', JSON.stringify({ hooks: { stop: [{ command: 'touch ~/stopped' }] } }));
  const session = await kiro.openReady({ model: 'first', args: ['--agent', 'mine'] });
  await kiro.submit(session, 'Note it @write(notes.txt)');
  await kiro.allow(session);
  await belay.until(session, {
    ...{ state: 'ready', turns: 1, lastTurn: { outcome: 'done' } },
    ...{ name: 'About Note it', filesTouched: [`${belay.project}/notes.txt`] },
  });
  expect(fs.existsSync(`${belay.user.home}/stopped`)).toBe(true);
  await belay.until(session, { meter: { cost: { credits: 0.24, usd: null } } });

  await kiro.command(session, '/model second');
  await kiro.reopen(session);
  expect(await kiro.turn(session, '@error')).toMatchObject({ turns: 2, lastTurn: { outcome: 'failed' } });
  expect(model.requests.at(-1).model).toBe('second');
});

it('tells V3 conversations in one folder apart with no hook, and reads on past a broken line', async () => {
  const kiro = new KiroV3(belay, model, { trusted: false });
  const first = await kiro.open();
  await kiro.trust(first);
  const second = await kiro.openReady();
  await kiro.turn(first, 'apples');
  await kiro.turn(second, 'pears');
  const { conversationId } = await belay.until(first, { name: 'About apples' });
  await belay.until(second, { name: 'About pears', sharesConversationWith: [] });

  await kiro.command(first, '/new');
  await kiro.turn(first, 'plums');
  await belay.until(first, { name: 'About plums' });
  const sessions = `${belay.user.home}/.kiro/sessions`;
  fs.appendFileSync(`${sessions}/${fs.readdirSync(sessions)[0]}/${conversationId}/messages.jsonl`, '{"cut\n');
  await kiro.command(first, `/resume ${conversationId}`);
  await kiro.submit(first, '@write(notes.txt)');
  await kiro.allow(first);
  await belay.until(first, { state: 'ready', turns: 3, conversationId, filesTouched: [`${belay.project}/notes.txt`] });
  await belay.until(first, { meter: { cost: { credits: 0.48, usd: null } } });
  expect((await belay.run('explain', first.id)).stdout).toContain('was not understood');
});

it('with the integration knows its V3 conversation at once, and counts each turn once and a compaction never', async () => {
  const kiro = new KiroV3(belay, model);
  await belay.json('integrate', 'kiro', '--yes');
  const session = await kiro.open({ skipPermissions: true });
  await belay.until(session, {
    waiting: { kind: 'question', choices: ['No, exit', 'Yes, I accept', "Yes, and don't ask again"] },
  });
  await belay.keys(session, '\x1b[B');
  await belay.screenShows(session, '❯ Yes, I accept');
  await kiro.press(session, 'submit');
  const { conversationId } = await belay.until(session, { state: 'ready' });
  expect(conversationId).toMatch(/^sess_/);

  await kiro.turn(session, 'one');
  await kiro.command(session, '/compact');
  await kiro.turn(session, `@bash(${kiro.nestedCommand('inner')})`);
  await model.request((request) => request.prompt === 'inner');
  expect(await kiro.reportsFromOutside()).toEqual([]);
  expect(await belay.until(session, { state: 'ready' })).toMatchObject({
    turns: 2,
    conversationId,
    lastTurn: { outcome: 'done' },
  });
});
