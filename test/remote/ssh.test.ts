import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { describeWith, itLong } from '../rig/needs';
import { browserPidOf, installChromium, Screen, X_TOOLS } from '../rig/screen';
import { Stubs } from '../rig/stub';
import { eventually, processEnds, whenever } from '../rig/waiting';
import { settles } from '../rig/window';
import { SSH_TOOLS, Sshd } from './sshd';

/** A `belay ssh` that is running. */
class Connection extends EventEmitter {
  stdout = '';
  stderr = '';

  constructor(near, words, env = {}) {
    super();
    this.process = spawn(process.execPath, [near.bin, ...words], { env: { ...near.env, ...env }, cwd: near.project });
    for (const name of ['stdout', 'stderr'])
      this.process[name].on('data', (text) => this.emit('output', (this[name] += text)));
    near.onDispose(() => this.process.kill());
  }

  says(pattern) {
    const all = () => this.stdout + this.stderr;
    return whenever(
      this,
      'output',
      () => pattern.exec(all()),
      () => `Wanted ${pattern} in:\n${all()}`,
    );
  }

  async link() {
    return JSON.parse((await this.says(/^\{.*\}$/m))[0]).url;
  }

  get sshPid() {
    const rows = execFileSync('ps', ['-A', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' });
    return Number(new RegExp(`^ *${this.process.pid} +(\\d+) ssh .*ControlMaster=yes`, 'm').exec(rows)[1]);
  }
}

const answers = (url) =>
  fetch(url, { headers: { connection: 'close' } }).then(
    (response) => response.text(),
    () => undefined,
  );

describeInBrowser(
  'belay ssh',
  (browser) => {
    let near, far, stubs, sshd;
    const words = (machine, ...flags) => ['ssh', machine, '--json', ...flags, '--', '-F', sshd.config];

    beforeAll(async () => {
      [near, far] = [new Belay(), new Belay()];
      stubs = new Stubs(far);
      sshd = new Sshd(far);
      await sshd.start();
    });
    afterAll(async () => {
      await near.dispose();
      await sshd.stop();
      await far.dispose();
    });

    it('says how to install Belay where it is missing', async () => {
      const { status, stdout, stderr } = await near.run(...words('devbox'));
      expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'binary_missing']);
      expect(stderr).toMatch(/^belay: Belay was not found on devbox\..*npm install --global.*--belay\.\n$/);
    });

    it("passes on ssh's refusal, and refuses what is no host", async () => {
      expect(await near.run(...words('stranger'))).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^belay: Cannot connect to stranger \(.*Permission denied.*`ssh stranger`.*\n$/),
      });
      for (const bad of [['--', '-oProxyCommand=true'], ['two words'], ['devbox', 'stray']])
        expect(await near.run('ssh', ...bad)).toMatchObject({ status: 2 });
    });

    it('starts Belay there, names the machine, forwards a clicked port, and survives a killed tunnel', async () => {
      // As under a version manager, only an interactive shell finds it, and that one prints a banner.
      const tools = far.user.folder('tools');
      fs.symlinkSync(far.bin, path.join(tools, 'belay'));
      far.user.write('.bashrc', `printf 'Welcome {'\ncase $- in *i*) PATH=${tools}:$PATH;; esac\n`);
      const connection = new Connection(near, words('devbox'));
      const link = await connection.link();
      far.status = await far.json('status');
      expect(new URL(link).origin).not.toBe(far.status.url);
      expect((await near.run('status')).status).toBe(1);

      await far.call('settings.set', { key: 'terminal.renderer', value: 'dom' });
      await far.call('settings.set', { key: 'scripts.run', value: 'cat' });
      const stub = await stubs.openReady({ name: 'api', worktree: { branch: 'fix' } });
      const run = await far.call('scripts.run', { session: stub.id });
      const devServer = http.createServer((request, response) => response.end(`dev server ${request.url}`));
      await once(devServer.listen(new URL(run.link).port, '127.0.0.1'), 'listening');
      far.onDispose(() => devServer.close().closeAllConnections());

      const window = await browser.blank();
      await window.page.goto(link);
      await window.sidebar.getByRole('img', { name: 'Runs on devbox, through ssh' }).waitFor();
      await window.select(run.name);
      const opened = window.page.context().waitForEvent('page');
      await window.stage.getByRole('link', { name: run.link }).click();
      const preview = await opened;
      await preview.getByText('dev server /').waitFor();
      // Both machines are this one, so the dev server has the port, and the forward takes another.
      const forwarded = preview.url();
      expect(new URL(forwarded).port).not.toBe(new URL(run.link).port);
      await preview.close();

      await window.select('api');
      await settles(() => window.page.title(), 'api · Belay on devbox');
      await stub.show('thinking');
      await far.until(stub, { state: 'busy' });
      await window.shot('remote');

      await sshd.stop();
      process.kill(connection.sshPid, 'SIGKILL');
      await window.banner.filter({ hasText: 'belay ssh devbox' }).waitFor();
      await connection.says(/Connection refused.*Still trying/);
      await window.shot('remote-dropped');
      await stub.write('\r\nwritten in the gap\r\nthinking');
      await sshd.start();

      await connection.says(/Reconnected to devbox/);
      await window.shows('written in the gap');
      await window.terminal.click();
      await window.keyboard.type('still here');
      await stub.receives('still here');
      await far.until(stub, { state: 'busy', pid: stub.pid });
      expect((await far.call('host.status')).pid).toBe(far.status.pid);
      await settles(() => answers(`${forwarded}again`), 'dev server /again');

      const second = JSON.parse((await near.run(...words('devbox'))).stdout);
      expect(new URL(second.url).origin).toBe(new URL(link).origin);

      const { sshPid } = connection;
      connection.process.kill('SIGINT');
      expect(await once(connection.process, 'exit')).toEqual([0, null]);
      await processEnds(sshPid);
      expect(await answers(link)).toBeUndefined();
      await far.until(stub, { state: 'busy', pid: stub.pid });
    });

    itLong('keeps its port, carries links after a restart there, and leaves no ssh behind when killed', async () => {
      const odd = far.user.folder(`it's "$odd"`);
      fs.symlinkSync(far.bin, path.join(odd, 'belay'));
      const connect = () => new Connection(near, words('devbox', '--belay', `~/it's "$odd"/belay`));
      const first = connect();
      const { origin } = new URL(await first.link());
      const { sshPid } = first;
      first.process.kill('SIGKILL');
      await processEnds(sshPid);

      const link = new URL(await connect().link());
      expect(link.origin).toBe(origin);
      far.status = await far.json('restart');
      const tunnel = new URLSearchParams(link.hash.slice(1)).get('tunnel');
      const carry = (url) => far.call('remote.carryLink', { tunnel, url, inDefaultBrowser: false });
      const { url } = await carry(`${far.status.url.replace('127.0.0.1', '0.0.0.0')}/favicon.svg?a#b`);
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/favicon\.svg\?a#b$/);
      expect(await eventually(() => answers(url), 'the forward')).toContain('<svg');
      expect(await carry('https://example.com/')).toEqual({ url: 'https://example.com/', opened: false });
    });

    itLong('gives way to a command that has connected during a drop', async () => {
      const command = words('devbox', '--belay', far.bin, '--no-window');
      const first = new Connection(near, command);
      const { origin } = new URL(await first.link());
      const { sshPid } = first;
      first.process.kill('SIGSTOP');
      process.kill(sshPid, 'SIGKILL');
      await processEnds(sshPid);
      const second = new Connection(near, command);
      expect(new URL(await second.link().finally(() => first.process.kill('SIGCONT'))).origin).toBe(origin);
      expect(await once(first.process, 'close')).toEqual([0, null]);
      expect(first.stderr).toContain('taken the connection over');
      second.process.kill();
      await once(second.process, 'exit');
    });

    itLong('starts no host on this computer, reads its choice of browser, and can be uninstalled', async () => {
      const laptop = new Belay();
      try {
        // The stand-ins need no X server behind the display.
        const desktop = { DISPLAY: 'none', BROWSER: '/bin/true' };
        const visit = async () => {
          const connection = new Connection(laptop, words('devbox', '--belay', far.bin), desktop);
          await connection.says(/"window":"browser"/);
          expect((await laptop.run('status')).status).toBe(1);
          connection.process.kill();
          await once(connection.process, 'close');
          return connection.stderr;
        };
        expect(await visit()).toBe('');
        expect(await laptop.json('uninstall', '--yes')).toMatchObject({ applied: true, left: [] });
        expect(fs.existsSync(laptop.home)).toBe(false);

        await laptop.json('config', 'set', 'desktop.browser', 'no-such-browser');
        await laptop.json('quit');
        expect(await visit()).toContain('desktop.browser names "no-such-browser"');
      } finally {
        await laptop.dispose();
      }
    });

    describeWith(X_TOOLS, 'on a desktop', () => {
      itLong("opens an app window beside this machine's own, and raises it the next time", async () => {
        const screen = new Screen();
        await screen.start();
        try {
          installChromium(near);
          expect(await near.json({ env: screen.env })).toMatchObject({ window: 'opened' });
          const command = words('devbox', '--belay', far.bin);
          await new Connection(near, command, screen.env).says(/"window":"opened"/);
          await eventually(async () => (await screen.windows('Belay on devbox$')).length > 0, 'its window');
          expect((await near.run(...command, { env: screen.env })).stdout).toContain('"window":"raised"');
          expect(await screen.windows()).toHaveLength(2);
        } finally {
          const browserPid = browserPidOf(near);
          await screen.stop();
          if (browserPid) await processEnds(browserPid);
        }
      });
    });
  },
  SSH_TOOLS,
);
