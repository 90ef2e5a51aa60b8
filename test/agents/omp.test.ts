import fs from 'node:fs';
import { Omp } from '../rig/agents/omp';
import { Belay } from '../rig/belay';
import { FAILURE_MESSAGES, ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

describeWith(Omp.tools, 'omp', () => {
  let belay, model, omp;
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
    omp = new Omp(belay, model);
  });
  afterEach(() => belay.dispose().finally(() => model.close()));

  const prompt = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });

  it('shows a question, a file, a sub-agent and both failures, and says that its default asks nothing', async () => {
    const session = await omp.open({ mode: undefined, prompt: '@ask @write(notes.txt) Paint the shed' });
    expect(session.skipPermissions).toBe(true);
    expect((await belay.until(session, (now) => now.waiting?.choices.length > 2)).waiting).toMatchObject({
      kind: 'question',
      message: 'Which colour?',
      choices: ['Red', 'Blue', 'Other (type your own)'],
    });
    await omp.answer(session, 'question', 'submit');
    expect(await belay.until(session, { turns: 1, name: 'Paint the shed' })).toMatchObject({
      lastTurn: { outcome: 'done' },
      filesTouched: [`${belay.project}/notes.txt`],
    });

    await prompt(session, '@agent(@write(found.txt) @hold(scout)) @say(Sent a scout)');
    await model.held('scout');
    await belay.screenShows(session, /^ Sent a scout/m);
    expect(await belay.until(session, (now) => now.filesTouched.length === 2)).toMatchObject({
      state: 'busy',
      turns: 1,
    });
    await model.release('scout');
    await belay.until(session, { state: 'ready', turns: 2, lastTurn: { outcome: 'done' } });

    expect((await omp.turn(session, '@error ')).lastTurn).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(FAILURE_MESSAGES.error),
    });
    expect(await omp.turn(session, '@limit ')).toMatchObject({ turns: 4, lastTurn: { outcome: 'limited' } });
    const { limit, scheduled } = await belay.until(session, (now) => now.scheduled.length > 0);
    expect(limit.resetsAt).toBeGreaterThan(Date.now());
    expect(scheduled).toMatchObject([{ kind: 'continuation', at: limit.resetsAt + 120_000 }]);
  });

  it('takes a long prompt whole, is not fooled by a quoted dialog, and compacts without a turn', async () => {
    belay.user.write(
      '.omp/agent/config.yml',
      'tools: {approvalMode: always-ask}\ncompaction: {keepRecentTokens: 10}\n',
    );
    const session = await omp.openReady({ mode: undefined });
    expect(session.skipPermissions).toBe(false);
    const long = Array.from({ length: 200 }, (_, line) => `Line ${line} of the brief.`).join('\n');
    await prompt(session, `@bash(touch made.txt) ${long}`);
    await model.request(long);
    await belay.until(session, { waiting: { message: 'bash: touch made.txt', choices: ['Approve', 'Deny'] } });
    await omp.allow(session);
    await belay.until(session, { state: 'ready', turns: 1 });

    await prompt(
      session,
      '@say(╭─ Allow tool: bash ─╮\\n│ ❯ Approve │\\n\\nSetup step 1 of 5\\n\\nQuoted) @hold(quote)',
    );
    await belay.screenShows(session, /^ Quoted/m);
    expect(await belay.until(session, { queue: [] })).toMatchObject({ state: 'busy', waiting: null });
    await model.release('quote');
    await belay.until(session, { state: 'ready', turns: 2 });

    await omp.submit(session, '/compact');
    await belay.screenShows(session, /compacted/i);
    const { stdout } = await belay.run('explain', session.id);
    expect(stdout).toMatch(/compactionStarted[^]*compactionEnded/);
    expect(await belay.until(session, { state: 'ready' })).toMatchObject({ turns: 2, compacting: false });
  });

  it('follows /new, and resumes with the model that was chosen inside', async () => {
    // As a first argument, this word would be one of omp's commands.
    const session = await omp.open({ prompt: 'models', effort: 'low' });
    const first = await belay.until(session, { state: 'ready', turns: 1 });
    expect((await model.request('models')).model).toBe('first');
    await omp.submit(session, '/new');
    const { conversationId } = await belay.until(session, (now) => now.conversationId !== first.conversationId);
    await belay.screenShows(session, 'New session started');
    // Without the blank, Enter would only accept a completion.
    await omp.submit(session, '/switch scripted/second ');
    await belay.screenShows(session, /^ π .*second/m);
    await omp.turn(session, 'Before the break');
    expect(fs.readFileSync(conversationId, 'utf8')).toContain('Before the break');

    await belay.call('sessions.close', { session: session.id });
    await belay.call('sessions.resume', { session: session.id });
    await prompt(session, 'After the break');
    expect((await model.request('After the break')).model).toBe('second');
    await belay.until(session, { turns: 3, conversationId });
  });

  it('ends a turn that leaves a command and the spinner running, and takes the next prompt', async () => {
    belay.user.write('.omp/agent/config.yml', 'bash: {autoBackground: {enabled: true, thresholdMs: 100}}');
    const variables = `${belay.env.TMPDIR}/variables`;
    const command = `env > ${variables}; while [ -e ${variables} ]; do sleep 0.2; done`;
    const session = await omp.open({ skipPermissions: true, prompt: `@bash(${command})` });
    await belay.until(session, { state: 'ready', turns: 1, lastTurn: { outcome: 'done' } });
    expect(await belay.screen(session)).toContain('Working…');
    await prompt(session, 'And then?');
    await belay.until(session, { state: 'ready', turns: 2, queue: [] });
    expect(belay.user.read(variables).split('\n')).toEqual(
      expect.arrayContaining(['OMPCODE=1', 'CLAUDECODE=1', 'AGENT=1', 'EDITOR=true', 'VISUAL=true', 'GIT_EDITOR=true']),
    );
  });

  it('waits at the setup wizard', async () => {
    delete belay.env.OMP_SKIP_SETUP;
    const session = await omp.open();
    await belay.until(session, { state: 'waiting', waiting: { kind: 'login' } });
    expect(await prompt(session, 'Hello')).toMatchObject({ reason: 'dialog' });
  });
});
