import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';

const ACCOUNTS = fileURLToPath(new URL('../rig/stand-ins/accounts.js', import.meta.url));
const BINARIES = { cursor: 'cursor-agent', kiro: 'kiro-cli', antigravity: 'agy' };

let belay, model;
beforeEach(async () => {
  belay = new Belay();
  model = await ModelServer.start();
});
afterEach(() => belay.dispose().finally(() => model.close()));

/** A stand-in that also knows its CLI's account commands. */
function install(name, options) {
  const agent = new AGENTS[name](belay, model, options);
  const binary = BINARIES[agent.provider];
  const file = path.join(belay.user.bin, binary);
  const route = `case "$1 $2" in login*|status*|whoami*|acp*|*/usage) exec node '${ACCOUNTS}' ${binary} "$@";; esac`;
  belay.user.write(
    file,
    belay.user.read(file).replace('\n', () => `\n${route}\n`),
    { executable: true },
  );
  return agent;
}

const quota = async () => (await belay.call('accounts.check', { ask: ['quota'], force: true }))[0].quota;
const onLinux = process.platform === 'linux' ? it : it.skip;

onLinux.each(['cursor', 'kiro-v2', 'kiro-v3'])(
  '%s logs a profile in, and goes on there with its history',
  async (name) => {
    const agent = install(name);
    Object.assign(belay.env, { CURSOR_API_KEY: 'of the default account', KIRO_API_KEY: 'of the default account' });
    belay.user.write('.config/git/config', '[belay]\nfound = its own\n');
    belay.user.write('.config/gh/hosts.yml', 'hosts of gh');
    belay.user.write('.local/share/gh/extensions/mine', 'data of gh');
    const work = await belay.call('profiles.add', { name: 'work', provider: agent.provider });
    expect(work.login.loggedIn).toBe(false);

    const card = await belay.call('profiles.login', { profile: 'work' });
    await belay.screenShows(card, 'Address:');
    await belay.keys(card, 'work@example.com\r');
    await belay.until(card, { exitCode: 0 });
    expect(
      (await belay.call('accounts.check', { ask: ['login'], force: true })).map(({ login }) => login.email),
    ).toEqual(['key@example.com', 'work@example.com']);

    const session = await agent.openReady();
    await agent.turn(session, 'Remember the walrus @say(Noted the walrus.)');
    await belay.until(session, ({ conversationId }) => conversationId !== null);
    await belay.call('sessions.move', { session: session.id, profile: 'work' });
    await belay.until(session, { state: 'ready' });
    const look = belay.user.write(
      'look.sh',
      'git config belay.found; cat "${XDG_CONFIG_HOME:-$HOME/.config}/gh/hosts.yml" "${XDG_DATA_HOME:-$HOME/.local/share}/gh/extensions/mine"; env',
    );
    await agent.submit(session, `And now? @bash(sh ${look})`);
    await agent.allow(session);
    const { entries } = await model.request((request) => request.entries.at(-1).role === 'tool');
    expect(JSON.stringify(entries)).toContain('Noted the walrus.');
    expect(entries.at(-1).text).toContain('its own\nhosts of ghdata of gh');
    expect(entries.at(-1).text).toMatch(new RegExp(`^XDG_\\w+=${work.path}`, 'm'));
  },
);

it("reads Kiro's credits through its ACP server", async () => {
  install('kiro-v3');
  expect(await quota()).toMatchObject({ windows: [], reason: 'Not signed in' });
  belay.user.write('.local/share/kiro-cli/data.sqlite3', '{}');
  belay.user.write('usage.json', JSON.stringify({ success: true }));
  expect(await quota()).toMatchObject({ windows: [], reason: expect.stringContaining('An administrator manages') });

  const usageBreakdowns = [
    { resourceType: 'CREDIT', used: 210.5, limit: 1000, hasLimit: true, percentage: 21 },
    { resourceType: 'OTHER', used: 3, limit: 9, hasLimit: false },
  ];
  const data = { planName: 'KIRO PRO', billingCycleReset: '2099-12-01', usageBreakdowns };
  belay.user.write('usage.json', JSON.stringify({ success: true, data }));
  expect(await quota()).toMatchObject({
    plan: 'KIRO PRO',
    windows: [{ label: 'Credits', usedPercent: 21.05, resetsAt: Date.UTC(2099, 11, 1) }],
  });
});

it("reads Antigravity's buckets, and never asks again once that has cost a turn", async () => {
  install('antigravity');
  await expect(belay.call('profiles.add', { name: 'work' })).rejects.toThrow('Antigravity has one account.');
  expect(await quota()).toMatchObject({ windows: [], reason: 'Antigravity is logged out.' });

  const buckets = [
    { id: 'gemini-5h', window: '5h', remaining_fraction: 0.75, reset_time: '2099-11-20T14:00:00Z' },
    { id: '3p-weekly', remaining_fraction: 1, disabled: true },
    { id: 'without-a-figure' },
  ];
  belay.user.write('usage.json', JSON.stringify({ num_turns: 0, command: { data: { groups: [{ buckets }] } } }));
  expect((await quota()).windows).toMatchObject([{ label: 'Gemini', durationMinutes: 300, usedPercent: 25 }]);

  belay.user.write('usage.json', JSON.stringify({ num_turns: 1 }));
  await quota();
  await quota();
  expect(belay.user.read('usage-asked.jsonl').trim().split('\n')).toHaveLength(3);
});

it('does not ask an Antigravity that would take the question for a prompt', async () => {
  install('antigravity', { version: '1.1.10' });
  expect((await quota()).reason).toContain('asking agy costs a turn');
});
