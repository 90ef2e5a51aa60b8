import Sqlite from 'better-sqlite3';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { rowsBy } from './records';

const KINDS = ['freshInput', 'cacheRead', 'cacheWrite', 'output'];

let belay, model;

/** What the model billed for the turns, with or without the one in the fork. No CLI records its request for a title. */
function billed(inFork, { knowsCacheWrites }) {
  const turns = model.requests.filter(
    ({ purpose, prompt }) => purpose === 'turn' && prompt.includes('Forked') === inFork,
  );
  const sums = Object.fromEntries(KINDS.map((kind) => [kind, turns.reduce((sum, { usage }) => sum + usage[kind], 0)]));
  return knowsCacheWrites ? sums : { ...sums, freshInput: sums.freshInput + sums.cacheWrite, cacheWrite: 0 };
}

async function turn(session, text) {
  const { turns } = await belay.until(session, { state: 'ready' });
  await belay.call('delivery.enqueue', { session: session.id, text });
  return belay.until(session, (now) => now.state === 'ready' && now.turns > turns && now.conversationId);
}

/** A turn with a sub-agent, which has ended before the turn does. */
async function converse(agent, options = {}) {
  const session = await agent.open({
    ...options,
    prompt: 'Look around @agent(@hold(child) @say(Found it)) @hold(parent) @say(Done)',
  });
  await model.release('child');
  await model.release('parent');
  await belay.until(session, (now) => now.state === 'ready' && now.turns > 0);
  return turn(session, 'Once more');
}

function edit(file, change) {
  const settings = JSON.parse(belay.user.read(file));
  change(settings);
  belay.user.write(file, JSON.stringify(settings));
}

/** In dollars for a million tokens, for the CLIs that price responses themselves. */
const RATES = { input: 3, output: 15, cacheRead: 0.3 };
const priced = ({ freshInput, cacheRead, output }) =>
  expect.closeTo((freshInput * 3 + cacheRead * 0.3 + output * 15) / 1e6, 9);

const CASES = {
  'claude-code': { knowsCacheWrites: true },
  codex: { knowsCacheWrites: true },
  opencode: {
    setPrices: () =>
      edit('.config/opencode/opencode.json', ({ provider }) => {
        provider.scripted.models.first.cost = { input: RATES.input, output: RATES.output, cache_read: RATES.cacheRead };
      }),
  },
  omp: {
    options: { mode: undefined },
    setPrices: () =>
      edit(
        '.omp/agent/models.yml',
        ({ providers }) => (providers.scripted.models[0].cost = { ...RATES, cacheWrite: 0 }),
      ),
  },
};

beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

for (const [name, facts] of Object.entries(CASES)) {
  describeWith(AGENTS[name].tools, name, () => {
    it('has in the ledger what the model billed, through a sub-agent and a fork', async () => {
      const agent = new AGENTS[name](belay, model);
      facts.setPrices?.();
      const parent = await converse(agent, facts.options);
      // The rest is then read on top of this.
      await belay.call('usage.catchUp', {});
      await belay.call('sessions.close', { session: parent.id });
      const fork = await turn(await belay.call('sessions.fork', { session: parent.id }), 'Forked');
      await belay.call('sessions.close', { session: fork.id });

      const { rows, skipped, problems } = await belay.json('usage', '--by', 'conversation');
      const expected = [parent, fork].map(({ conversationId: key }, inFork) => {
        const tokens = billed(Boolean(inFork), facts);
        const cost = facts.setPrices ? { costUsd: priced(tokens), estimated: false } : {};
        return { key, ...tokens, ...cost, conversation: { provider: name, project: belay.project } };
      });
      expect({ rows, skipped, problems }).toMatchObject({ rows: expected, skipped: [], problems: [] });

      if (name !== 'claude-code') return;
      // A fork of a conversation that was closed goes on from its total.
      const saved = belay.user
        .read(agent.transcript(fork))
        .split('\n')
        .findLast((line) => line.includes('"cost-state"'));
      expect(rows[0].costUsd + rows[1].costUsd).toBeCloseTo(JSON.parse(saved).totalCostUSD, 9);
      expect(rows[1]).toMatchObject({ estimated: false, conversation: { instructionsLength: expect.any(Number) } });
    }, 240_000);
  });
}

describeWith(AGENTS.crush.tools, 'crush', () => {
  it('has in the ledger the cost that Crush counted, and no tokens', async () => {
    const agent = new AGENTS.crush(belay, model);
    edit('.config/crush/crush.json', ({ providers }) =>
      Object.assign(providers.scripted.models[0], { cost_per_1m_in: RATES.input, cost_per_1m_out: RATES.output }),
    );
    const session = await converse(agent);
    await belay.call('usage.catchUp', {});
    await turn(session, 'And again');
    await belay.call('sessions.close', { session: session.id });

    const database = new Sqlite(`${belay.home}/plugin-data/crush/${session.id}/crush.db`, { readonly: true });
    const [own, ofSubAgent] = database.prepare('SELECT cost FROM sessions ORDER BY parent_session_id').pluck().all();
    database.close();
    expect(ofSubAgent).toBeGreaterThan(0);
    expect(await rowsBy(belay, 'conversation')).toEqual({
      [session.conversationId]: expect.objectContaining({
        ...{ freshInput: null, output: null, unrecordedProviders: ['crush'] },
        ...{ costUsd: expect.closeTo(own, 9), estimated: false },
        conversation: expect.objectContaining({ project: belay.project }),
      }),
    });
  });
});
