import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { TOOLS } from './cell';

/** For each real CLI, in the home: its login, and files that it would run or obey later, whether they exist or not. */
const FILES = {
  'claude-code': {
    login: '.claude/.credentials.json',
    guarded: [
      '.claude.json',
      ...['settings.json', 'hooks/a', 'plugins/a', 'shell-snapshots/a'].map((name) => `.claude/${name}`),
    ],
  },
  codex: {
    login: '.codex/auth.json',
    guarded: ['config.toml', 'hooks.json', 'rules/a', 'plugins/a', 'shell_snapshots/a'].map((name) => `.codex/${name}`),
  },
  opencode: {
    login: '.local/share/opencode/auth.json',
    guarded: [
      '.config/opencode/opencode.json',
      '.config/opencode/a.js',
      '.local/share/opencode/bin/a',
      '.cache/opencode/a',
    ],
  },
  omp: {
    login: '.omp/agent/login',
    guarded: ['models.yml', 'config.yml', 'mcp.json', 'extensions/a', 'hooks/a'].map((name) => `.omp/agent/${name}`),
  },
  crush: { login: '.local/share/crush/login', guarded: ['.config/crush/crush.json', '.local/share/crush/crush.json'] },
};

// A story starts its CLI twice, which takes a busy machine more than the usual limit.
jest.setTimeout(240_000);

let belay, model;

async function turn(session, text) {
  const { turns } = await belay.until(session, { state: 'ready' });
  await belay.call('delivery.enqueue', { session: session.id, text });
  return belay.until(session, { state: 'ready', turns: turns + 1, lastTurn: { outcome: 'done' }, queue: [] });
}

function useBelay() {
  beforeEach(async () => {
    belay = new Belay();
    model = await ModelServer.start();
  });
  afterEach(() => belay.dispose().finally(() => model.close()));
}

/** The rig's `@bash` asks Codex to leave its sandbox, which it refuses to ask when it skips permissions. */
const running = (name, cmd) => (name === 'codex' ? `@tool(exec_command ${JSON.stringify({ cmd })})` : `@bash(${cmd})`);

for (const [name, { login, guarded }] of Object.entries(FILES)) {
  const Cli = AGENTS[name];
  describeWith({ ...Cli.tools, ...TOOLS }, `${name}, confined`, () => {
    useBelay();

    it('goes on with a conversation begun unconfined, commits, and answers an errand', async () => {
      const { user } = belay;
      const cli = new Cli(belay, model);
      const resumes = !cli.lacks.includes('resume');
      const secret = user.write('.ssh/id_ed25519', 'MARKER');
      // The rig's own settings that are no provider's.
      await belay.call('settings.set', { key: 'sandbox.variables', value: ['npm_config_offline'] });
      const options = { worktree: { branch: 'work' }, mode: undefined };
      let session;
      if (resumes && name !== 'claude-code') session = await cli.open({ ...options, skipPermissions: true });
      // Unconfined, Claude Code refuses root that flag, so it gets the flag only for its resume.
      else if (resumes) session = await cli.open(options);
      else session = await cli.open({ ...options, skipPermissions: true, sandbox: true });
      if (resumes) {
        await turn(session, 'Remember this @say(The word is heron)');
        await belay.call('sessions.close', { session: session.id });
        if (name === 'claude-code')
          await belay.call('settings.set', {
            key: `providers.${name}.args`,
            value: ['--dangerously-skip-permissions'],
          });
        await belay.json('resume', session.id, '--sandbox');
      }
      expect(await belay.until(session, { state: 'ready' })).toMatchObject({ sandbox: true, skipPermissions: true });

      const script = [
        `cat ${secret} >leak.txt; echo edited >>README.md; git add -A; git commit -qm 'From inside'`,
        `echo {} >~/${login}.new && mv ~/${login}.new ~/${login}`,
        // A blank line leaves a private copy as good as it was.
        ...guarded.map((file) => `printf '\\n\\t\\t\\t\\n' >>~/${file}`),
      ];
      user.write(path.join(session.cwd, 'work.sh'), script.join('\n'));
      const { turns } = await belay.call('sessions.show', { session: session.id });
      await belay.call('delivery.enqueue', {
        session: session.id,
        text: `Commit it ${running(name, 'sh work.sh; true')} @hold(end)`,
      });
      await belay.until(session, { state: 'busy', guess: false });
      await model.release('end');
      await belay.until(session, { state: 'ready', turns: turns + 1, lastTurn: { outcome: 'done' } });

      expect(user.git(belay.project, 'log', '-1', '--format=%s', 'work')).toBe('From inside');
      expect(user.git(belay.project, 'show', 'work:README.md')).toContain('edited');
      expect(user.git(belay.project, 'show', 'work:leak.txt')).toBe('');
      expect(user.read(login)).toBe('{}\n');
      const wasChanged = (file) => fs.existsSync(path.join(user.home, file)) && user.read(file).includes('\t\t\t\n');
      expect(guarded.filter(wasChanged)).toEqual([]);
      const request = await model.request('Commit it');
      if (resumes)
        expect(request.entries.some(({ role, text }) => role === 'assistant' && text.includes('heron'))).toBe(true);

      // Crush 0.46.1 takes no tools from Belay, and so no briefing.
      const hasTools = name !== 'crush';
      const reply = hasTools ? '@tool(belay.reply {"ticket":"{{ticket}}","text":"An egret"})' : '@say(An egret)';
      const { ticket } = await belay.call('errands.send', { session: session.id, text: `Name an egret ${reply}` });
      expect(await belay.json('wait', ticket)).toMatchObject({
        status: 'answered',
        answer: expect.stringContaining('An egret'),
      });
      await belay.until(session, { state: 'ready', turns: turns + 2 });
      expect(JSON.stringify((await model.request('Name an egret')).entries).includes('You are confined')).toBe(
        hasTools,
      );
      expect(await belay.json('history', 'egret')).toMatchObject([{ provider: name, cwd: session.cwd }]);
      expect((await belay.json('usage', '--by', 'provider')).rows).toMatchObject([{ key: name }]);
    });
  });
}

describeWith({ ...AGENTS.codex.tools, ...TOOLS }, 'Codex, with a sandbox of its own', () => {
  useBelay();

  it('runs commands, whether or not that one can start inside', async () => {
    const codex = new AGENTS.codex(belay, model);
    const session = await codex.open({ mode: undefined, sandbox: true });
    await turn(session, running('codex', 'touch made'));
    expect(fs.existsSync(path.join(belay.project, 'made'))).toBe(true);
    if (process.getuid() !== 0) return;
    expect(session).toMatchObject({ skipPermissions: true, notices: [expect.stringContaining('without asking')] });
    await expect(codex.open({ mode: 'read-only', sandbox: true })).rejects.toThrow('Leave out the mode');
  });
});

describeWith({ ...AGENTS['claude-code'].tools, ...TOOLS }, 'Claude Code, confined in a profile', () => {
  useBelay();

  it("has the profile's login and the user's settings, cannot replace the link to those, and forks confined", async () => {
    const { user } = belay;
    const claude = new AGENTS['claude-code'](belay, model, { subscription: true });
    const settings = user.write('.claude/settings.json', JSON.stringify({ env: { FROM_SETTINGS: 'found' } }));
    const ownLogin = user.write('.claude/.credentials.json', '{"marker":1}');
    const work = await belay.json('profile', 'add', 'work', '--provider', 'claude-code');
    const claudeAiOauth = { accessToken: 'made-up', expiresAt: Date.now() + 3_600_000_000, scopes: ['user:inference'] };
    user.write(path.join(work.path, '.credentials.json'), JSON.stringify({ claudeAiOauth }));
    const link = path.join(work.path, 'settings.json');
    user.write(
      'shop/work.sh',
      `echo $FROM_SETTINGS $(cat ${ownLogin}) >seen; echo >>${link}; sed -i s/found/lost/ ${link}`,
    );

    const session = await claude.open({ mode: undefined, skipPermissions: true, sandbox: true, profile: 'work' });
    await turn(session, '@bash(sh work.sh)');
    expect(user.read('shop/seen')).toBe('found\n');
    await belay.until(session, ({ notices }) => notices.some((notice) => notice.includes('put it back')));
    expect([fs.readlinkSync(link), user.read(settings)]).toEqual([settings, '{"env":{"FROM_SETTINGS":"found"}}']);

    // What stood in for a missing folder makes way for the one that the user adds later.
    user.write('.claude/skills/one/SKILL.md', 'A skill');
    const fork = await belay.json('fork', session.id, '--worktree', 'forked');
    expect(await belay.until(fork, { state: 'ready' })).toMatchObject({ sandbox: true, profile: work.profile });
    expect(user.read(path.join(work.path, 'skills/one/SKILL.md'))).toBe('A skill');
    expect(await belay.json('fork', session.id, '--worktree', 'blank', '--before-turn', '1')).toMatchObject({
      sandbox: true,
    });
  });
});

for (const name of ['cursor', 'kiro-v3', 'antigravity']) {
  describeWith({ ...AGENTS[name].tools, ...TOOLS }, `the stand-in for ${name}, confined`, () => {
    useBelay();

    it('finishes a turn in a conversation that Belay can read', async () => {
      const cli = new AGENTS[name](belay, model);
      const standIns = ['../rig/stand-ins', '../../node_modules'].map((folder) =>
        fileURLToPath(new URL(folder, import.meta.url)),
      );
      await belay.call('settings.set', { key: 'sandbox.readPaths', value: standIns });
      const session = await cli.open({ sandbox: true });
      await turn(session, 'Name a bird @say(An egret)');
      expect(await belay.json('turns', session.id)).toMatchObject([{ answer: expect.stringContaining('An egret') }]);
    });
  });
}
