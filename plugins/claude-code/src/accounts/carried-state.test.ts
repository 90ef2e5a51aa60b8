import fs from 'node:fs';
import { Sandbox } from '@belay/test/sandbox';
import { carryState } from './carried-state';

const services = {
  clock: Date,
  files: {
    readText: async (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined),
    stat: async (file) => ({ modifiedAt: fs.statSync(file).mtimeMs }),
  },
};

let user, to;
beforeEach(() => {
  user = new Sandbox();
  to = `${user.folder('profile')}/.claude.json`;
});
afterEach(() => user.remove());

async function carry(state, own) {
  if (own) user.write(to, JSON.stringify(own));
  await carryState(services, { from: user.write('.claude.json', `\uFEFF${JSON.stringify(state)}`), to });
  return JSON.parse(user.read(to));
}

it('carries trust, servers and first-run answers, and nothing of the account', async () => {
  const shared = { hasCompletedOnboarding: true, mcpServers: { docs: { command: 'docs' } } };
  const projects = {
    '/shop': { hasTrustDialogAccepted: true, lastCost: 3 },
    '/unknown': { hasTrustDialogAccepted: false },
  };
  const state = {
    ...shared,
    projects,
    oauthAccount: { emailAddress: 'home' },
    primaryApiKey: 'secret',
    userID: 'home',
  };
  const own = { oauthAccount: { emailAddress: 'work' }, projects: { '/shop': { hasTrustDialogAccepted: false } } };
  expect(await carry(state, own)).toEqual({
    ...shared,
    oauthAccount: { emailAddress: 'work' },
    projects: { '/shop': { hasTrustDialogAccepted: true } },
  });
  expect(user.read('profile/belay-carried.json')).not.toMatch(/secret|home/);
});

it('lets a carried value follow the default account until the profile changes it', async () => {
  const server = (command) => ({ command });
  const first = await carry({ mcpServers: { a: server('1'), b: server('1'), c: server('1'), d: server('1') } });
  const own = { ...first, theme: 'light', mcpServers: { a: server('1'), b: { url: 'own' }, d: server('1') } };
  expect(
    await carry({ theme: 'dark', mcpServers: { a: server('2'), b: server('2'), c: server('2') } }, own),
  ).toMatchObject({ theme: 'light' });
  expect(JSON.parse(user.read(to)).mcpServers).toEqual({ a: server('2'), b: { url: 'own' } });
});

it("takes over a dead process's lock, and leaves a file that it cannot read", async () => {
  fs.utimesSync(user.folder(`${to}.lock`), 0, 0);
  user.write(to, '{"oauthAccount":');
  await expect(carry({ theme: 'dark' })).rejects.toThrow('is not valid JSON');
  expect(user.read(to)).toBe('{"oauthAccount":');
  expect(fs.existsSync(`${to}.lock`)).toBe(false);
});
