import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Where no network namespace can be had, every request for the outside goes to a port that nothing serves. */
function noRouteOut() {
  const isolated = Object.values(os.networkInterfaces())
    .flat()
    .every(({ internal }) => internal);
  const names = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].flatMap((name) => [name, name.toLowerCase()]);
  const direct = { NO_PROXY: '127.0.0.1,localhost', no_proxy: '127.0.0.1,localhost' };
  return isolated ? {} : { ...Object.fromEntries(names.map((name) => [name, 'http://127.0.0.1:9'])), ...direct };
}

/** A throwaway user: a home, a folder on PATH and an environment built from nothing. */
export class Sandbox {
  // Some CLIs treat /tmp as a place of their own, and macOS's TMPDIR is too long for a socket's path.
  root = fs.realpathSync(fs.mkdtempSync('/var/tmp/belay-'));
  home = path.join(this.root, 'home');
  bin = path.join(this.root, 'bin');
  env = {
    HOME: this.home,
    PATH: `${this.bin}:/usr/bin:/bin`,
    TMPDIR: path.join(this.root, 'tmp'),
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    // Or each turn in a test would keep the developer's machine awake.
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${this.root}/no-bus`,
    ...noRouteOut(),
  };

  constructor() {
    for (const folder of [this.home, this.bin, this.env.TMPDIR]) fs.mkdirSync(folder);
    this.link('node', process.execPath);
    // The system's profile would put the developer's own CLIs back on PATH.
    this.write('.bash_profile', `PATH='${this.env.PATH}'\n. ~/.bashrc\n`);
    this.write('.bashrc', "PS1='$ '\n");
    this.write('.gitconfig', '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n');
  }

  /** Writes a file, by a path from the home or an absolute one. */
  write(file, content, { executable = false } = {}) {
    const target = path.resolve(this.home, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content, { mode: executable ? 0o755 : 0o644 });
    return target;
  }

  read(file) {
    return fs.readFileSync(path.resolve(this.home, file), 'utf8');
  }

  /** Puts a program on PATH. */
  link(name, target) {
    fs.symlinkSync(target, path.join(this.bin, name));
  }

  folder(name) {
    const folder = path.resolve(this.home, name);
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  }

  git(cwd, ...args) {
    return execFileSync('git', args, { cwd, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** A repository with one commit on `main`. */
  repository(name) {
    const folder = path.dirname(this.write(path.join(name, 'README.md'), `# ${name}\n`));
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) this.git(folder, ...args);
    return folder;
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
