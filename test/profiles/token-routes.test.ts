import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Belay } from '../rig/belay';
import { Backend } from './backend';

const built = (id) => fileURLToPath(new URL(`../../dist/plugins/${id}/index.mjs`, import.meta.url));

let belay, backend;
beforeEach(async () => {
  belay = new Belay();
  backend = await Backend.start();
});
afterEach(() => belay.dispose().finally(() => backend.close()));

/** Loads a built-in plugin under another id, with the vendor's host turned into a path on the backend. */
function redirect(id) {
  const source = `import plugin from ${JSON.stringify(built(id))};
    export default { ...plugin, id: 'redirected', binaries: ['true'], setup: (services) => plugin.setup({
      ...services,
      pluginDir: ${JSON.stringify(path.dirname(built(id)))},
      http: { get: (url, headers) => services.http.get(url.replace('https:/', '${backend.url}'), headers) },
    }) };`;
  belay.dropPlugin('redirected.mjs', source);
}

const quota = async () =>
  (await belay.call('accounts.check', { provider: 'redirected', ask: ['quota'], force: true }))[0].quota;
const optIn = () => belay.call('settings.set', { key: 'providers.redirected.quotaWithToken', value: true });

it("reads Cursor's summary with the saved token, once allowed, and changes nothing", async () => {
  redirect('cursor');
  const token = `head.${Buffer.from('{"sub":"auth0|user_1"}').toString('base64url')}.signature`;
  const login = belay.user.write(
    '.config/cursor/auth.json',
    JSON.stringify({ accessToken: token, refreshToken: 'unused' }),
  );
  const saved = fs.statSync(login).mtimeMs;
  const route = '/cursor.com/api/usage-summary';
  const plan = { used: 640, limit: 2000, apiPercentUsed: 44, addedLater: {} };
  backend.serve(route, {
    body: { billingCycleEnd: '2099-12-01T00:00:00Z', membershipType: 'pro', individualUsage: { plan } },
  });
  expect(await quota()).toMatchObject({ windows: [], reason: expect.stringContaining('opt-in') });
  expect(backend.requests).toEqual([]);

  await optIn();
  const windows = [
    { label: 'Total', usedPercent: 32, resetsAt: Date.UTC(2099, 11, 1) },
    { label: 'API', usedPercent: 44 },
  ];
  expect(await quota()).toMatchObject({ plan: 'pro', windows });
  expect(backend.requests).toMatchObject([
    { method: 'GET', headers: { cookie: `WorkosCursorSessionToken=auth0%7Cuser_1%3A%3A${token}` } },
  ]);

  backend.serve(route, { status: 302, headers: { location: '/elsewhere' } });
  expect(await quota()).toMatchObject({ windows, reason: expect.stringContaining('status 302') });
  backend.serve(route, { status: 429, headers: { 'retry-after': '1800' } });
  expect(await quota()).toMatchObject({ windows, reason: expect.stringContaining('in 30 min') });
  await quota();
  expect(backend.requests.map((request) => request.path)).toEqual([route, route, route]);
  expect(fs.statSync(login).mtimeMs).toBe(saved);
  expect(belay.user.read(path.join(belay.home, 'logs/host.log'))).not.toContain(token);
});

it("reads Claude's windows with the saved token, and leaves one that is refused to the CLI", async () => {
  redirect('claude-code');
  await optIn();
  expect((await quota()).reason).toContain("no subscription's token in a file");
  belay.user.write(
    '.claude/.credentials.json',
    JSON.stringify({ claudeAiOauth: { accessToken: 'saved', subscriptionType: 'max' } }),
  );
  const route = '/api.anthropic.com/api/oauth/usage';
  backend.serve(route, { status: 401 });
  expect(await quota()).toMatchObject({ windows: [], reason: expect.stringContaining('refused the saved token') });

  const limits = [
    { kind: 'session', percent: 14 },
    { kind: 'weekly_scoped', percent: 61, scope: { model: { display_name: 'Opus' } } },
  ];
  backend.serve(route, {
    body: { five_hour: { utilization: 14, resets_at: '2099-01-01T00:00:00Z' }, seven_day: null, limits },
  });
  expect(await quota()).toMatchObject({
    plan: 'max',
    windows: [
      { label: null, durationMinutes: 300, usedPercent: 14, resetsAt: Date.UTC(2099, 0, 1) },
      { label: 'Opus', durationMinutes: 10080, usedPercent: 61 },
    ],
  });
  expect(backend.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer saved', 'Bearer saved']);
});
