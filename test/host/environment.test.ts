import fs from 'node:fs';
import { deflateSync } from 'node:zlib';
import { Belay } from '../rig/belay';
import { describeWith, onPath } from '../rig/needs';
import { STUB_AGENT, Stubs } from '../rig/stub';
import { processEnds } from '../rig/waiting';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

describeWith({ bash: onPath('bash'), zsh: onPath('zsh') }, "the login shell's environment", () => {
  it.each(['bash', 'zsh'])(
    'brings the agent, its interpreter and its key from an rc of %s that needs a terminal',
    async (shell) => {
      const { user } = belay;
      // The agent's interpreter is found through PATH too, and exists nowhere else.
      user.write('tools/my-node', `#!/bin/sh\nexec '${process.execPath}' '${STUB_AGENT}'\n`, { executable: true });
      user.write('tools/stub-agent', '#!/usr/bin/env my-node\n', { executable: true });
      user.write('.bash_profile', '. ~/.bashrc\n');
      user.write(
        `.${shell}rc`,
        'echo "Welcome!"\n[ -t 0 ] && [ -t 1 ] || return\nexport PATH=~/tools API_KEY="a b\nc=d"\n',
      );
      Object.assign(belay.env, { PATH: '/usr/bin:/bin', SHELL: onPath(shell) });
      belay.dropPlugin(
        'stub.mjs',
        user.read(`${belay.home}/plugins/stub.mjs`).replace("versionArgs: ['--version'],", ''),
      );

      const { env } = await stubs.open();
      expect(env).toMatchObject({ API_KEY: 'a b\nc=d', PATH: `${user.home}/tools:/usr/bin:/bin` });
    },
  );
});

it('times out on an rc that hangs, says why, and uses what it last read', async () => {
  belay.user.write('.bashrc', 'export API_KEY=first\n');
  await stubs.open();
  await belay.json('config', 'set', 'environment.timeoutSeconds', '2');
  belay.user.write('.bashrc', 'sleep 600 & echo $! > ~/sleeper\nprintf "Update now? [y/N] "\nread answer\n');

  const { status, stdout, stderr } = await belay.run('open', '--provider', 'stub', '--json');
  expect(status).toBe(0);
  expect(stderr).toMatch(/did not start within 2 s, after printing "Update now\? \[y\/N\]".*BELAY_READING_ENVIRONMENT/);
  expect((await stubs.next(JSON.parse(stdout))).env.API_KEY).toBe('first');
  await processEnds(Number(belay.user.read('sleeper')));
  expect(fs.readdirSync(`${belay.home}/run`).filter((name) => name.startsWith('probe'))).toEqual([]);
});

it('leaves out what an outer agent, Belay, npm, direnv or terminal had set, and nothing else', async () => {
  belay.dropPlugin(
    'stub.mjs',
    belay.user.read(`${belay.home}/plugins/stub.mjs`).replace('setup:', "childVariables: ['STUB_CHILD_*'], setup:"),
  );
  const direnv = { p: { EDITOR: 'nano' }, n: { EDITOR: 'project-editor', PROJECT_SECRET: 'x' } };
  const outer = {
    ...{ STUB_CHILD_ID: '1', BELAY_WORKTREE_PORT: '3000', TMUX: '/tmp/tmux', TERM_PROGRAM: 'iTerm.app', COLUMNS: '5' },
    ...{
      npm_lifecycle_event: 'start',
      npm_config_prefix: '/x',
      INIT_CWD: '/x',
      PROJECT_SECRET: 'x',
      DIRENV_DIR: '-/x',
    },
    DIRENV_DIFF: deflateSync(JSON.stringify(direnv)).toString('base64url'),
  };
  const { PATH } = belay.env;
  Object.assign(belay.env, outer, {
    EDITOR: 'project-editor',
    KEPT: 'yes',
    PATH: `/x/node_modules/.bin:${PATH}`,
    TERM: 'dumb',
  });

  const { env } = await stubs.open();
  expect(Object.keys(outer).filter((name) => name in env)).toEqual([]);
  expect(env).toMatchObject({ EDITOR: 'nano', KEPT: 'yes', PATH, TERM: 'xterm-256color' });
});

it("adds Belay's variables and the user's settings, the project's over the global ones", async () => {
  const other = belay.user.repository('other');
  await belay.json('config', 'set', 'sessions.env', '{"A":"global","B":"global","C":"global"}');
  await belay.json('config', 'set', 'sessions.env', '{"B":"project"}', '--project', '.');
  await belay.json('config', 'set', 'providers.stub.env', '{"C":"provider"}');
  await belay.json('config', 'set', 'providers.stub.args', '["--always"]');

  const cwd = belay.user.folder('shop/src/deep');
  const stub = await stubs.open({ cwd, args: ['$(touch x); *'] });
  expect(stub).toMatchObject({ cwd, argv: ['--always', '$(touch x); *'] });
  expect(stub.env).toMatchObject({
    ...{ A: 'global', B: 'project', C: 'provider', PWD: cwd, BELAY_HOME: belay.home, BELAY_URL: belay.status.url },
    ...{ BELAY_BIN: belay.bin, BELAY_PROJECT_DIR: belay.project, BELAY_TOKEN: expect.any(String) },
  });
  expect((await stubs.open({ cwd: other })).env.B).toBe('global');
});
