import { Belay } from '../rig/belay';

let belay, docs;
const pane = (session) => ({ kind: 'pane', share: 1, session });
const names = async () => (await belay.call('layouts.list', {})).map(({ name }) => name);

beforeAll(async () => {
  belay = new Belay();
  docs = belay.user.repository('docs');
  for (const [name, cwd] of [
    ['api', belay.project],
    ['web', belay.project],
    ['manual', docs],
  ])
    await belay.open({ provider: 'shell', name, cwd, args: ['cat'] });
});
afterAll(() => belay.dispose());

it('keeps a layout that spans projects across a restart, and reopens them for it', async () => {
  const saved = await belay.json('layout', 'save', "'; DROP TABLE layouts", 'api', 'web', 'manual', '--columns', '2');
  const [api, web, manual] = saved.sessions;
  expect(saved.panes).toMatchObject({
    kind: 'row',
    parts: [{ session: api.id }, { kind: 'column', parts: [{ session: web.id }, { session: manual.id }] }],
  });
  await belay.json('layout', 'rename', saved.name, 'morning');
  await belay.call('sessions.close', { session: 'manual' });
  await belay.call('projects.close', { path: docs });
  await belay.killHost();
  await belay.start();

  expect((await belay.run('layout', 'list')).stdout).toMatch(/^morning +api, web, manual$/m);
  expect(await belay.json('layout', 'show', 'morning')).toEqual({ layout: { ...saved, name: 'morning' }, windows: 0 });
  expect(await belay.call('projects.list', {})).toContainEqual(expect.objectContaining({ path: docs, open: true }));
  await belay.json('layout', 'remove', 'morning');
  expect(await names()).toEqual([]);
});

it('refuses what is no layout, and replaces one only when told to', async () => {
  const save = (name, panes, more) => belay.call('layouts.save', { name, panes, ...more });
  const row = (...parts) => ({ kind: 'row', share: 1, parts });
  const refused = (call, code, words) =>
    expect(call).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  await save('kept', row(pane('api'), pane(null)));
  await save('other', pane('web'));

  await refused(save('kept', pane('web')), 'conflict', '--force');
  await refused(belay.call('layouts.rename', { name: 'other', to: 'kept' }), 'conflict', 'another name');
  await refused(save('new', row(pane('api'), pane('api'))), 'invalid_input', '"api" is in two panes');
  await refused(save('new', pane('nobody')), 'not_found', 'nobody');
  await refused(save('new', pane(null)), 'invalid_input', 'needs a session');
  await refused(save('new', { ...pane('api'), share: 0 }), 'invalid_input', 'share');
  await refused(save('two\nlines', pane('api')), 'invalid_input', 'name');
  await refused(
    save(
      'new',
      Array(500)
        .fill()
        .reduce((inner) => row(inner), pane('api')),
    ),
    'invalid_input',
    'panes',
  );
  await refused(belay.call('layouts.open', { name: 'new' }), 'not_found', 'belay layout list');

  expect(await belay.call('layouts.list', {})).toMatchObject([
    { name: 'kept', panes: { kind: 'pane' }, sessions: [{ name: 'api' }] },
    { name: 'other' },
  ]);
  expect(await save('kept', pane('web'), { force: true })).toMatchObject({ sessions: [{ name: 'web' }] });
});

it('closes up around a session that is forgotten', async () => {
  const forget = async (session) => {
    await belay.call('sessions.close', { session });
    await belay.call('sessions.forget', { session });
  };
  const { sessions } = await belay.json('layout', 'save', 'pair', 'api', 'manual');
  await forget('api');
  expect((await belay.call('layouts.open', { name: 'pair' })).layout.panes).toEqual(pane(sessions[1].id));
  await forget('manual');
  await expect(belay.call('layouts.open', { name: 'pair' })).rejects.toMatchObject({ code: 'wrong_state' });
  expect(await names()).toContain('pair');
});
