import { z } from 'zod';
import { spawn } from './spawn';

/** A spawn rung whose Codex lists these hooks. */
function withListing(hooks) {
  const runs = [];
  const run = async (...call) => {
    runs.push(call);
    return { exitCode: 0, stdout: `${JSON.stringify({ id: 2, result: { data: [{ hooks }] } })}\n` };
  };
  const rung = spawn({ run, z });
  const launch = (request) =>
    rung.launch({ cwd: '/shop', env: {}, binary: 'codex', version: '1', memory: {}, args: [], ...request });
  return { launch, runs };
}

const OURS = { key: 'new-key', currentHash: 'sha512:ours', source: 'sessionFlags' };

it("trusts Belay's hooks as Codex names them, and no others", async () => {
  const { launch } = withListing([OURS, { key: 'repo', currentHash: 'sha512:theirs', source: 'project' }]);
  expect((await launch()).args).toContain('hooks.state={"new-key"={"trusted_hash"="sha512:ours"}}');
});

it('does not show a confined checkout to the Codex that lists the hooks, which runs outside', async () => {
  for (const confined of [false, true]) {
    const { launch, runs } = withListing([OURS]);
    await launch({ confined });
    expect(JSON.stringify(runs).includes('/shop')).toBe(!confined);
  }
});

it('asks each version about its hooks once', async () => {
  const { launch, runs } = withListing([OURS]);
  for (const version of ['1', '1', '2']) await launch({ version });
  expect(runs).toHaveLength(2);
});

it.each([
  [[], false],
  [['-a', 'on-request'], false],
  [['-a', 'never'], true],
  [['-c', 'approval_policy="never"'], true],
  [['--yolo'], true],
])('knows whether %j skips permissions', async (args, skipsPermissions) => {
  expect(await withListing([OURS]).launch({ args })).toMatchObject({ skipsPermissions });
});

it.each([
  [{ mode: 'read-only', skipPermissions: true }, 'Choose one of the two'],
  [{ prompt: 'one', args: ['two'] }, 'takes one first prompt'],
])('refuses %j', async (request, wayOut) => {
  await expect(withListing([OURS]).launch(request)).rejects.toThrow(wayOut);
});

it("starts anew without the conversation and the prompt in the user's arguments", async () => {
  const { launch } = withListing([OURS]);
  const { args } = await launch({ anew: true, prompt: 'new', args: ['resume', '--last', '--search', 'old'] });
  expect([args[0], ...args.slice(-3)]).toEqual(['--no-daemon', '--search', '--', 'new']);
  expect(args).not.toContain('--last');
});
