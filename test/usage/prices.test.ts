import { once } from 'node:events';
import http from 'node:http';
import { Belay } from '../rig/belay';
import { response, rowsBy, transcript } from './records';

const MILLION = { input: 1e6, write1h: 1e6, output: 1e6 };
const listed = (input_mtok) => [
  {
    id: 'anthropic',
    name: 'Anthropic',
    api_pattern: 'none',
    model_match: { contains: 'claude' },
    models: [{ id: 'claude-new', match: { equals: 'claude-new' }, prices: { input_mtok, output_mtok: 10 } }],
  },
];

let belay, server, served;
const requests = [];
beforeAll(async () => {
  belay = new Belay();
  transcript(belay, 'one', response('a', MILLION, { model: 'claude-new' }), response('b', MILLION));
  server = http.createServer((request, reply) => {
    requests.push(request.url);
    reply.writeHead(served.status).end(served.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await belay.json('config', 'set', 'prices.url', `http://127.0.0.1:${server.address().port}/prices.json`);
});
afterAll(() => belay.dispose().finally(() => server.close()));

const costs = async () =>
  Object.values(await rowsBy(belay, 'model'))
    .map(({ key, costUsd }) => [key, costUsd])
    .sort();
const override = (text) => belay.user.write(`${belay.home}/prices.json`, text);

it("reprices history from the user's file, and says what is wrong in it", async () => {
  expect(await costs()).toEqual([
    ['claude-new', null],
    ['claude-opus-4-8', 40],
  ]);

  override(
    `\uFEFF{\r\n // Ours\r\n "Claude-N*": {"input": 1, "output": 2, "cacheWrite1h": 4},\r\n "claude-opus-4-8": {"input": 0, "output": 0},\r\n}`,
  );
  expect(await costs()).toEqual([
    ['claude-new', 7],
    ['claude-opus-4-8', 0],
  ]);

  override('{"claude-new": {"input": 1, "output": 2}, "claude-opus-4-8": {"input": "1", "output": 2}}');
  expect(await costs()).toEqual([
    ['claude-new', 4],
    ['claude-opus-4-8', 40],
  ]);
  expect((await belay.run('usage')).stderr).toMatch(
    /The price of "claude-opus-4-8" in .*prices.json is not used \(input: /,
  );

  override('{\n"claude-new" 1}');
  expect((await belay.json('usage')).problems).toEqual([
    expect.stringMatching(/prices.json is not used \(it is not JSON \(line 2: colon expected\)/),
  ]);
  override('');
});

it('downloads prices only when asked to, and keeps them when a download fails', async () => {
  expect(requests).toEqual([]);
  served = { status: 200, body: JSON.stringify(listed(1)) };
  const client = await belay.connect();
  const repriced = new Promise((resolve) => client.socket.on('change', ({ topic }) => topic === 'usage' && resolve()));
  await belay.json('config', 'set', 'prices.refreshDaily', 'true');
  await repriced;
  expect((await costs())[0]).toEqual(['claude-new', 12]);

  served = { status: 200, body: JSON.stringify(listed(2)) };
  expect(await belay.json('prices', 'refresh')).toMatchObject({ models: 1 });
  for (const [status, body, reason] of [
    [503, '', 'it answered 503'],
    [200, '<html>', 'JSON'],
    [200, JSON.stringify(listed('two')), 'not a list of prices'],
  ]) {
    served = { status, body };
    expect(await belay.run('prices', 'refresh')).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  }
  await belay.json('restart');
  expect((await costs())[0]).toEqual(['claude-new', 14]);
});
