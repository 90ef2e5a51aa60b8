import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

const { 'claude-code': ClaudeCode, codex: Codex, opencode: Opencode } = AGENTS;

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
  belay.onDispose(() => model.close());
});
afterEach(() => belay.dispose());

const use = (tool, input) => `@tool(belay.${tool} ${JSON.stringify(input)})`;

for (const name of ['claude-code', 'codex', 'opencode', 'omp', 'crush']) {
  describeWith(AGENTS[name].tools, name, () => {
    it('answers `belay send`, past a draft and a dialog that it leaves alone (S4)', async () => {
      const agent = new AGENTS[name](belay, model);
      const session = await agent.openReady();
      const before = agent.configuration();
      const send = async (text) => (await belay.call('errands.send', { session: session.id, text })).ticket;

      await belay.keys(session, 'half a sen');
      await belay.until(session, { draft: true });
      const first = await send('@bash(touch allowed.txt) @say(Port 8080)');
      // A native route goes round a draft, and typing waits for it.
      const { waiting } = await belay.until(session, (now) => now.waiting || now.queue[0]?.reason === 'draft');
      if (!waiting) {
        await belay.screenShows(session, 'half a sen');
        await agent.press(session, 'clearDraft');
      }

      const dialog = (await belay.until(session, (now) => now.waiting?.choices.length > 0)).waiting;
      // The pinned Crush takes no tools for one run.
      const answering =
        name === 'crush'
          ? '@say(By the tool)'
          : `${use('reply', { ticket: '{{ticket}}', text: 'By the tool' })} @say(Sent)`;
      const second = belay.run('send', session.id, answering);
      expect(await belay.until(session, ({ queue }) => queue.at(-1)?.reason === 'dialog')).toMatchObject({
        waiting: { id: dialog.id },
      });
      await agent.allow(session);

      expect(await belay.run('wait', first)).toMatchObject({ status: 0, stdout: 'Port 8080\n' });
      expect(await second).toMatchObject({ status: 0, stdout: 'By the tool\n' });
      await belay.until(session, { state: 'ready', turns: 2 });
      if (waiting) await belay.screenShows(session, 'half a sen');

      const { entries } = model.requests.findLast(({ purpose }) => purpose === 'turn');
      const said = (role) => entries.flatMap((entry) => (entry.role === role ? entry.text : [])).join('\n');
      expect(said('user').match(/\[Belay errand \w+/g)).toHaveLength(2);
      expect(said('user')).not.toContain('half a sen');
      expect(JSON.stringify(entries).includes('You run in Belay')).toBe(name !== 'crush');
      expect(agent.configuration()).toEqual(before);
    });
  });
}

it.each(['cursor', 'kiro-v3', 'antigravity'])(
  'reads the answer of the stand-in for %s from its transcript',
  async (name) => {
    const session = await new AGENTS[name](belay, model).openReady();
    const tickets = [];
    for (const text of ['@say(One)', '@say(Two)'])
      tickets.push((await belay.call('errands.send', { session: session.id, text })).ticket);
    expect(await Promise.all(tickets.map((ticket) => belay.json('wait', ticket)))).toMatchObject([
      { answer: expect.stringMatching(/^One\s*$/) },
      { answer: expect.stringMatching(/^Two\s*$/) },
    ]);
  },
);

describeWith({ ...ClaudeCode.tools, ...Codex.tools, ...Opencode.tools }, 'Claude Code as the lead', () => {
  it('opens Codex and opencode in two worktrees and collects both answers, with the host killed meanwhile', async () => {
    const [claude] = [ClaudeCode, Codex, Opencode].map((Agent) => new Agent(belay, model));
    // As it comes, opencode asks nothing.
    const file = '.config/opencode/opencode.json';
    belay.user.write(file, JSON.stringify({ ...JSON.parse(belay.user.read(file)), permission: undefined }));
    const lead = await claude.openReady({ name: 'lead' });
    const open = (provider) =>
      use('open_session', {
        provider,
        name: provider,
        worktree: { branch: provider },
        task: `@hold(${provider}) @say(${provider} is done)`,
      });
    const resultsOfTurn = () =>
      model.requests
        .findLast(({ prompt, purpose }) => purpose === 'turn' && prompt.includes('open_session'))
        .entries.filter(({ role }) => role === 'tool')
        .map(({ text }) => text);

    await claude.turn(lead, open('opencode'));
    expect(resultsOfTurn()).toEqual([expect.stringContaining('relay.allowUnasked')]);
    await belay.json('config', 'set', 'relay.allowUnasked', 'true', '--project', belay.project);

    const waits = [1, 2].map((call) => use('wait', { ticket: `{{${call}.ticket}}` }));
    await claude.submit(lead, [open('codex'), open('opencode'), '@hold(lead)', ...waits].join(' '));
    await model.held('lead');
    for (const worker of (await belay.json('ls')).slice(1)) {
      await belay.until(worker, ({ state }) => state !== 'starting');
      await belay.until(worker, { errandLine: 'owes "lead" an answer' });
    }
    await model.release('lead');
    await belay.until(lead, ({ tool, errandLine }) => tool?.name.includes('wait') && errandLine === '2 tasks out');
    await belay.killHost();
    await model.release('codex');
    await belay.start();
    await model.release('opencode');

    await belay.until(lead, { state: 'ready', turns: 2, errandLine: null });
    expect(resultsOfTurn().slice(-2)).toEqual(
      ['codex', 'opencode'].map((name) => expect.stringContaining(`"answer":"${name} is done`)),
    );
    expect(await belay.json('ls')).toMatchObject([
      { id: lead.id },
      { provider: 'codex', branch: 'codex', openedBy: lead.id, turns: 1, skipPermissions: false },
      { provider: 'opencode', branch: 'opencode', openedBy: lead.id, turns: 1, skipPermissions: true },
    ]);
  });
});
