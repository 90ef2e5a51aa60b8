import fs from 'node:fs';
import { Cursor } from '../rig/agents/cursor';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';

let belay, model;

beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

it('types nothing at the trust question or at a card, where Enter would approve', async () => {
  const cursor = new Cursor(belay, model, { trusted: false });
  const session = await cursor.open({ prompt: 'Note it @write(notes.txt)' });
  await cursor.trust(session);
  await belay.until(session, { waiting: { kind: 'permission', message: 'Write to this file?' } });
  expect(await belay.call('delivery.enqueue', { session: session.id, text: '@error' })).toMatchObject({
    reason: 'dialog',
  });
  expect(fs.existsSync(`${belay.project}/notes.txt`)).toBe(false);

  await cursor.allow(session);
  expect(await belay.until(session, { state: 'ready', turns: 2, queue: [] })).toMatchObject({
    name: 'About Note it',
    lastTurn: { outcome: 'failed' },
    filesTouched: [`${belay.project}/notes.txt`],
  });
});

it('resumes with the model that was chosen inside, and follows a new chat', async () => {
  const cursor = new Cursor(belay, model);
  const session = await cursor.openReady({ model: 'first' });
  expect(session.notices).toEqual(['Cursor saves this model as your default.']);
  await cursor.turn(session, 'one');
  await cursor.command(session, '/model second');
  expect(await cursor.reopen(session)).toMatchObject({ turns: 1, conversationId: session.conversationId });
  await cursor.turn(session, 'two');
  expect(model.requests.map((request) => request.model)).toEqual(['first', 'second']);

  await cursor.command(session, '/new');
  const { turns, conversationId } = await cursor.turn(session, 'three');
  expect(turns).toBe(3);
  expect(conversationId).not.toBe(session.conversationId);
});

it('with the integration follows a chat resumed inside, and counts once what hooks and transcript both tell', async () => {
  const cursor = new Cursor(belay, model);
  await belay.json('integrate', 'cursor', '--yes');
  const session = await cursor.openReady();
  await cursor.turn(session, 'one');
  await cursor.command(session, '/new');
  await cursor.turn(session, 'two');
  await cursor.command(session, `/resume ${session.conversationId}`);
  await cursor.turn(session, 'three');

  await cursor.submit(session, '@hold(last)');
  await model.held('last');
  await cursor.interrupt(session);
  await belay.until(session, { state: 'ready', lastTurn: { outcome: 'interrupted' } });
  expect(await cursor.reportsFromOutside()).toEqual([]);
  expect(await belay.until(session, { state: 'ready' })).toMatchObject({
    turns: 4,
    conversationId: session.conversationId,
  });
});
