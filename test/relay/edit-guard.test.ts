import { ClaudeCode } from '../rig/agents/claude-code';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { Office } from './office';

let office, belay;
beforeEach(() => ({ belay } = office = new Office()));
afterEach(() => belay.dispose());

const touch = (colleague, ...paths) => colleague.call('sessions.report', { events: [{ type: 'filesTouched', paths }] });

it('marks both sessions that touch one file of one checkout, until one of them closes', async () => {
  const [web, api, docs] = await Promise.all(['web', 'api', 'docs'].map((name) => office.hire(name)));
  const apart = await office.hire('apart', { worktree: { branch: 'apart' } });
  await touch(web, 'src/cart.ts', 'src/web.ts');
  await touch(docs, 'README.md');
  await touch(apart, 'src/cart.ts');
  await touch(api, 'src/cart.ts');
  const sharedFiles = [{ path: `${belay.project}/src/cart.ts`, session: api.id }];
  await belay.until(web, { sharedFiles, errandLine: 'shares src/cart.ts with "api"' });
  await belay.until(api, { errandLine: 'shares src/cart.ts with "web"' });
  for (const each of [docs, apart])
    expect(await belay.json('show', each.id)).toMatchObject({ sharedFiles: [], errandLine: null });

  await belay.json('rename', api.id, 'server');
  await belay.until(web, { errandLine: 'shares src/cart.ts with "server"' });
  await belay.json('close', api.id);
  for (const each of [web, api]) await belay.until(each, { sharedFiles: [], errandLine: null });
  expect(web.stub.input).toBe('');
});

describeWith(ClaudeCode.tools, 'an agent that takes notes', () => {
  it('is told once, and no turn is started for it', async () => {
    const model = await ModelServer.start();
    belay.onDispose(() => model.close());
    const claude = new ClaudeCode(belay, model);
    const session = await claude.openReady({ mode: 'acceptEdits' });
    const api = await office.hire('api');
    await claude.turn(session, `@write(${belay.project}/notes.txt)`);
    await touch(api, 'notes.txt');
    await belay.screenShows(session, 'belay: shares notes.txt with "api"');
    await touch(api, 'notes.txt');

    expect(await claude.turn(session, 'Go on')).toMatchObject({ turns: 2 });
    const said = (await model.request('Go on')).entries.map(({ text }) => text).join('\n');
    expect(said.match(/"api" works in this checkout too, and has also changed "notes.txt"/g)).toHaveLength(1);
  });
});
