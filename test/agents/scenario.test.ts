import fs from 'node:fs';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

const PASS_A_DRAFT = ['claude-code', 'codex', 'opencode', 'omp'];

let belay, model;

const prompt = ({ id }, text) => belay.call('delivery.enqueue', { session: id, text });
const finished = (session, turns, outcome) =>
  belay.until(session, { state: 'ready', turns, lastTurn: { outcome }, queue: [] });

/** Asks one more thing, and checks that the model was reminded of the first turn. */
async function expectHistory(session, question) {
  const { turns } = await belay.until(session, { state: 'ready' });
  await prompt(session, question);
  const { entries } = await model.request(question);
  expect(
    entries
      .filter(({ role }) => role === 'assistant')
      .map(({ text }) => text)
      .join(),
  ).toContain('The word is heron');
  return finished(session, turns + 1, 'done');
}

const HAS_COST = ['claude-code', 'codex', 'opencode', 'omp', 'crush'];

/** What each card shows once the model has answered this request. */
function meterAfter({ model: name, usage }) {
  const input = usage.freshInput + usage.cacheRead + usage.cacheWrite;
  return {
    'claude-code': { model: name, effort: 'medium', context: { tokens: input } },
    codex: { model: name, context: { tokens: input + usage.output } },
    opencode: { model: `scripted/${name}`, context: { tokens: input + usage.output } },
    omp: { model: name, context: { tokens: input } },
    crush: { model: name, context: null },
    cursor: { model: 'Auto', context: { percent: 4.4 }, cost: null },
    kiro: { context: { percent: 3 } },
    antigravity: { context: { percent: 5 }, cost: null },
  };
}

for (const [name, Cli] of Object.entries(AGENTS)) {
  describeWith(Cli.tools, name, () => {
    beforeEach(async () => {
      belay = new Belay();
      model = await ModelServer.start();
    });
    afterEach(() => belay.dispose().finally(() => model.close()));

    // Each wait has a bound of its own. The last argument bounds their sum, in which opencode starts four times.
    it('shows true state from its start to a resume and a fork, and leaves its configuration alone', async () => {
      const agent = new Cli(belay, model);
      const configuration = agent.configuration();
      const { accepts } = (await belay.call('providers.list')).find(({ id }) => id === agent.provider);
      const refusal = (option) => ({
        code: 'unsupported',
        message: expect.stringContaining(`does not accept ${option}`),
      });

      // A first prompt, with a tool call that needs permission and then runs until the test lets it end.
      const gate = belay.user.write(`${belay.project}/.git/gate`, '');
      const command = 'touch made.txt; while [ -e .git/gate ]; do sleep 0.1; done';
      const session = await agent.open({ prompt: `@bash(${command}) @say(The word is heron)` });
      expect(await belay.until(session, { waiting: { kind: 'permission' } })).toMatchObject({
        state: 'waiting',
        turns: 0,
      });
      expect(fs.existsSync(`${belay.project}/made.txt`)).toBe(false);
      await agent.allow(session);
      await belay.until(session, { state: 'busy', tool: { name: agent.shellTool } });
      fs.rmSync(gate);
      expect(await finished(session, 1, 'done')).toMatchObject({ unread: true, guess: false, tool: null });
      expect(belay.user.git(belay.project, 'status', '--porcelain')).toBe('?? made.txt');
      const { conversationId } = await belay.until(session, (now) => now.conversationId);

      await belay.until(session, {
        meter: meterAfter(model.requests.findLast(({ purpose }) => purpose === 'turn'))[agent.provider],
      });

      if (HAS_COST.includes(agent.provider))
        await belay.until(
          session,
          ({ meter: { cost } }) => cost?.usd > 0 || cost?.credits > 0 || cost?.unpricedModels.length > 0,
        );

      // A queued prompt waits for a draft unless it has a native route, and its turn is interrupted.
      await belay.keys(session, 'half a thought');
      await belay.until(session, { draft: true });
      const reason = PASS_A_DRAFT.includes(agent.provider) ? 'typing' : 'draft';
      expect(await prompt(session, '@say(Thinking it over) @hold(long)')).toMatchObject({ reason });
      await agent.press(session, 'clearDraft');
      await model.held('long');
      await belay.until(session, { state: 'busy', queue: [] });
      await belay.screenShows(session, agent.showsWhileHeld);
      await agent.interrupt(session);
      await finished(session, 2, 'interrupted');

      // The same CLI, run as a tool, reports nothing as this session.
      await prompt(
        session,
        `@bash(${agent.nestedCommand('inner words')} > ${belay.env.TMPDIR}/inner 2>&1) @hold(outer)`,
      );
      await agent.allow(session);
      await model.request(
        (request) =>
          request.purpose === 'turn' && request.prompt.includes('inner words') && !request.prompt.includes('@hold'),
      );
      await model.held('outer');
      expect(await belay.until(session, { state: 'busy' })).toMatchObject({ turns: 2, conversationId });
      await model.release('outer');
      expect(await finished(session, 3, 'done')).toMatchObject({ conversationId });

      expect(await belay.call('sessions.close', { session: session.id })).toMatchObject({ state: 'parked' });
      const resume = () => belay.call('sessions.resume', { session: session.id });
      if (accepts.includes('resume'))
        expect(await expectHistory(await resume(), 'Which word was it?')).toMatchObject({ conversationId, turns: 4 });
      else await expect(resume()).rejects.toMatchObject(refusal('resume'));
      expect(accepts.includes('resume')).toBe(!agent.lacks.includes('resume'));

      const fork = () => belay.call('sessions.fork', { session: session.id });
      if (accepts.includes('fork')) {
        const forked = await expectHistory(await fork(), 'And in the fork?');
        expect((await belay.until(forked, (now) => now.conversationId)).conversationId).not.toBe(conversationId);
      } else await expect(fork()).rejects.toMatchObject(refusal('fork'));
      expect(accepts.includes('fork')).toBe(!agent.lacks.includes('fork'));

      await belay.json('quit');
      expect(agent.configuration()).toEqual(configuration);
    }, 600_000);
  });
}
