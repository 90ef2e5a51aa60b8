import fs from 'node:fs';
import fc from 'fast-check';
import { z } from 'zod';

const AT = '2026-03-10T12:00:00Z';
const RUNS = { seed: 13, numRuns: 60 };

const recorded = (id) =>
  fs
    .readFileSync(new URL(`../../plugins/${id}/fixtures/conversation.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const threeTurns = (turn) => [1, 2, 3].flatMap(turn);

/** Recorded where the CLI can be installed, and else after its documentation. Crush and opencode keep databases. */
const TRANSCRIPTS = {
  'claude-code': recorded('claude-code'),
  codex: [
    ...recorded('codex'),
    ...threeTurns((turn) => [
      { timestamp: AT, type: 'turn_context', payload: { turn_id: `t${turn}`, model: `model-${turn}` } },
      {
        timestamp: AT,
        type: 'token_usage_record',
        payload: { response_id: `r${turn}`, usage: { input_tokens: 9, output_tokens: turn } },
      },
    ]),
  ],
  omp: recorded('omp'),
  cursor: threeTurns((turn) => [
    { role: 'user', message: { content: [{ text: `<user_query>Task ${turn}</user_query>` }] } },
    { role: 'assistant', message: { content: [{ text: `Done ${turn}` }, { name: 'Write', input: { path: 'a' } }] } },
    { conversation_id: 'talk', generation_id: `g${turn}`, at: turn, input_tokens: 9, output_tokens: turn },
  ]),
  kiro: threeTurns((turn) => [
    { kind: 'Prompt', data: { content: [{ kind: 'text', data: `Task ${turn}` }] } },
    {
      kind: 'AssistantMessage',
      data: { content: [{ kind: 'toolUse', data: { name: 'write', input: { path: 'a' } } }] },
    },
    { timestamp: AT, payload: { type: 'assistant', operationType: 'Say', content: `Done ${turn}` } },
    {
      id: `m${turn}`,
      timestamp: AT,
      payload: { type: 'usage_summary', promptTurnSummaries: [{ unit: 'credit', usage: turn }] },
    },
  ]),
  antigravity: threeTurns((turn) => [
    { step_index: 2 * turn, type: 'USER_INPUT', created_at: AT, content: `<USER_REQUEST>Task ${turn}</USER_REQUEST>` },
    {
      ...{ step_index: 2 * turn + 1, type: 'PLANNER_RESPONSE', created_at: AT, content: `Done ${turn}` },
      ...{ input_tokens: 9, output_tokens: turn, tool_calls: [{ name: 'write_to_file', args: { TargetFile: 'a' } }] },
    },
  ]),
};

const FILE = '/store/talk.jsonl';
const files = {
  list: (folder) => fs.promises.readdir(folder),
  readText: (file) => fs.promises.readFile(file, 'utf8').catch(() => undefined),
  readLines: async () => undefined,
};

/** As it comes back from the database. */
const stored = (value) => value && JSON.parse(JSON.stringify(value));

const junk = fc.oneof(
  fc.constantFrom(undefined, null, '', 'soon', -1, 0.5, 1e15, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

const pathsIn = (value) => [
  [],
  ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    pathsIn(inner).map((path) => [key, ...path]),
  ),
];

function replaced(value, [key, ...path], other) {
  if (key === undefined) return other;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], path, other) });
}

/** The records, with damaged copies before and after some: in each copy one field, or the whole, is any JSON. */
function damaged(records) {
  const copiesOf = (record) => {
    const copy = fc
      .tuple(fc.constantFrom(...pathsIn(record)), junk)
      .map(([path, other]) => stored([replaced(record, path, other)])[0]);
    return fc.array(copy, { maxLength: 1 });
  };
  const around = (record) =>
    fc.tuple(copiesOf(record), copiesOf(record)).map(([before, after]) => [...before, record, ...after]);
  return fc.tuple(...records.map(around)).map((groups) => groups.flat());
}

/** The same, cut into batches of up to eight. */
const inBatches = (records) =>
  fc.tuple(damaged(records), fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1 })).map(([left, sizes]) => {
    const batches = [];
    for (let from = 0; from < left.length; from += batches.at(-1).length)
      batches.push(left.slice(from, from + sizes[batches.length % sizes.length]));
    return batches;
  });

/** What the host lets into the ledger. */
function isPossible({ id, conversationId, at, freshInput, cacheRead, cacheWrite, cacheWrite1h, output }) {
  const isCount = (count = 0) => Number.isInteger(count) && count >= 0 && count <= 1e12;
  return id && conversationId && at >= 0 && [freshInput, cacheRead, cacheWrite, cacheWrite1h, output].every(isCount);
}

describe.each(Object.entries(TRANSCRIPTS))('%s', (id, records) => {
  let rungs;
  beforeAll(async () => {
    const { default: plugin } = await import(`../../dist/plugins/${id}/index.mjs`);
    rungs = await plugin.setup({ files, z, pluginDir: `dist/plugins/${id}` });
  });

  /** As in the ledger: the latest telling of a response with the most output counts, and the last word on a fact. */
  async function usageIn(batches) {
    const source = { path: FILE, conversationId: 'talk', markers: [] };
    const all = { responses: {}, conversations: {}, totals: [] };
    let memory = {};
    for (const records of batches) {
      const { responses, conversations, totals } = await rungs.usage.read({ source, records, memory });
      memory = stored(memory);
      for (const response of responses.filter(isPossible))
        if ((response.output ?? 0) >= (all.responses[response.id]?.output ?? 0)) all.responses[response.id] = response;
      for (const facts of conversations)
        all.conversations[facts.id] = { ...all.conversations[facts.id], ...stored(facts) };
      all.totals.push(...totals);
    }
    return all;
  }

  async function entriesIn(batches) {
    const conversation = { id: 'talk', file: FILE, updatedAt: 0 };
    const entries = [];
    let { state } = (await rungs.conversation.begin?.(conversation)) ?? {};
    for (const records of batches) {
      const part = await rungs.conversation.parse(records, stored(state), conversation);
      entries.push(...part.entries);
      state = part.state;
    }
    return entries;
  }

  const holds = (property) => fc.assert(fc.asyncProperty(inBatches(records), property), RUNS);

  it('loses no response to damaged records, and finds the same however the lines are cut', async () => {
    const ids = Object.keys((await usageIn([records])).responses);
    expect(ids.length).toBeGreaterThan(1);
    await holds(async (batches) => {
      const found = await usageIn(batches);
      expect(ids.filter((each) => !found.responses[each])).toEqual([]);
      expect(found).toEqual(await usageIn([batches.flat()]));
    });
  });

  it('loses nothing that was said to damaged records, and finds the same however the lines are cut', async () => {
    const textsIn = (entries) => entries.flatMap(({ text }) => text ?? []);
    const texts = textsIn(await entriesIn([records]));
    expect(texts.length).toBeGreaterThan(1);
    await holds(async (batches) => {
      const found = await entriesIn(batches);
      expect(textsIn(found)).toEqual(expect.arrayContaining(texts));
      expect(found).toEqual(await entriesIn([batches.flat()]));
    });
  });
});
