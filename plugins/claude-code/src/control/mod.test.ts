import { jest } from '@jest/globals';

const IN_BELAY = { BELAY_URL: 'http://127.0.0.1:1', BELAY_TOKEN: 'secret' };
const line = (text) => ({ status: 200, text: JSON.stringify({ orders: [], line: text }) });
const NOT_FOUND = { status: 404, text: '{}' };

/** Starts the mod in a stand-in for its engine, and resolves once it has stopped calling. */
async function run({ env = IN_BELAY, isInteractive = true }, replies) {
  jest.resetModules();
  const hooks = [];
  const on = (event, ...rest) => hooks.push({ event, hook: rest.at(-1) });
  for (const name of ['host', 'orders']) (await import(`../../scripts/${name}.js`)).register(on);
  const raise = (name, event) =>
    hooks
      .filter((each) => each.event === name)
      .reduceRight(
        (next, { hook }) =>
          (passed) =>
            hook($, passed, next),
        (passed) => passed,
      )(event);

  const footers = [];
  let calls = 0;
  const $ = {
    env: { get: async (name) => env[name] },
    clock: { after: (_, act) => act(), sleep: () => Promise.resolve() },
    ui: { invalidate: () => footers.push(raise('ui.render', { props: { modes: ['focus'] } }).props.modes) },
    http: {
      async fetch() {
        const reply = replies[calls++] ?? NOT_FOUND;
        if (reply instanceof Error) throw reply;
        return reply;
      },
    },
  };
  await raise('session.start', { isInteractive });
  // Nothing above takes more than a microtask.
  await new Promise(setImmediate);
  return { footers, calls };
}

it("adds the errand line to the CLI's own labels, clears it when a read fails, and stops on a 404", async () => {
  const replies = [line('belay: one'), new Error('ECONNREFUSED'), line('belay: two'), NOT_FOUND, line('belay: three')];
  expect(await run({}, replies)).toEqual({
    footers: [['focus', 'belay: one'], ['focus'], ['focus', 'belay: two'], ['focus']],
    calls: 4,
  });
});

it.each([
  ['outside Belay', { env: {} }],
  ['in a run with no person', { isInteractive: false }],
  ['through a proxy', { env: { ...IN_BELAY, http_proxy: 'http://proxy', NO_PROXY: '127.0.0.1', no_proxy: 'other' } }],
])('calls nobody %s', async (_, situation) => {
  expect(await run(situation, [line('belay: one')])).toEqual({ footers: [], calls: 0 });
});
