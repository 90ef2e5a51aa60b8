import { Antigravity } from '../rig/agents/antigravity';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer } from '../rig/model';

let belay, model;

beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

it('shows trust, a question and a refusal, and resumes with the model that was chosen inside', async () => {
  const agy = new Antigravity(belay, model, { trusted: false });
  await expect(agy.open({ model: 'gemini-pro-high', effort: 'low' })).rejects.toThrow('names its own effort');
  const session = await agy.open({ model: 'first', prompt: 'Paint it @ask @write(red.txt) @write(blue.txt)' });
  await agy.trust(session);
  await belay.until(session, { waiting: { kind: 'question', message: 'Which colour?' }, name: 'About Paint it' });
  await agy.press(session, 'allow');
  await agy.allow(session);
  await belay.until(session, { waiting: { message: 'Approve WriteToFile: blue.txt' } });
  await belay.keys(session, '\x1b');
  expect(await belay.until(session, { state: 'ready', turns: 1 })).toMatchObject({
    lastTurn: { outcome: 'interrupted' },
    filesTouched: [`${belay.project}/red.txt`],
  });

  await agy.reopen(session);
  await agy.turn(session, 'two');
  await agy.command(session, '/model second');
  await agy.reopen(session);
  expect(await agy.turn(session, '@error')).toMatchObject({ turns: 3, lastTurn: { outcome: 'failed' } });
  expect(model.requests.slice(-2).map((request) => request.model)).toEqual(['first', 'second']);
});

it('reads the screen, the log and the database of a build with no status and no --settings', async () => {
  const agy = new Antigravity(belay, model, { version: '1.3.6' });
  const session = await agy.open({ prompt: 'Wait here @hold(first)' });
  expect((await belay.until(session, { state: 'busy', name: 'About Wait here' })).conversationId).toMatch(
    /^[\w-]{36}$/,
  );
  await model.release('first');
  await belay.until(session, { state: 'ready', turns: 1, lastTurn: { outcome: 'done' } });

  await agy.submit(session, '@hold(second)');
  await model.held('second');
  await belay.until(session, { state: 'busy' });
  await agy.interrupt(session);
  expect(await belay.until(session, { state: 'ready' })).toMatchObject({
    turns: 2,
    lastTurn: { outcome: 'interrupted' },
  });
});

it('with the integration follows a conversation resumed inside such a build, and counts each turn once', async () => {
  const agy = new Antigravity(belay, model, { version: '1.4.7' });
  await belay.json('integrate', 'antigravity', '--yes');
  const session = await agy.openReady({ skipPermissions: true });
  const { conversationId } = await agy.turn(session, `@bash(${agy.nestedCommand('inner')})`);
  await model.request((request) => request.prompt === 'inner');
  await agy.command(session, '/new');
  expect((await agy.turn(session, 'two')).conversationId).not.toBe(conversationId);
  await agy.command(session, `/resume ${conversationId}`);
  await agy.turn(session, '@error');

  expect(await agy.reportsFromOutside()).toEqual([]);
  expect(await belay.until(session, { state: 'ready' })).toMatchObject({
    ...{ turns: 3, conversationId },
    lastTurn: { outcome: 'failed', reason: FAILURE_MESSAGES.error },
  });
});
