import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CHECKOUT } from './installed';

/** Stands in for the bundler, with the command that the tests have built. */
const BUILD = `import fs from 'node:fs';
fs.rmSync('dist', { recursive: true, force: true });
if (fs.existsSync('broken')) throw new Error('This release does not build');
fs.cpSync(${JSON.stringify(`${CHECKOUT}/dist/cli`)}, 'dist/cli', { recursive: true });`;

/** A repository that releases a Belay with no dependencies, so that npm needs no registry. */
export class Forge {
  constructor(belay) {
    this.belay = belay;
    this.user = belay.user;
    this.prefix = this.user.folder('prefix');
    Object.assign(belay.env, { npm_config_offline: 'true', npm_config_update_notifier: 'false' });
    belay.env.PATH += `:${path.dirname(process.execPath)}`;
    this.folder = this.user.repository('forge');
    for (const file of ['host/bin/belay.js', 'scripts/prepare.js', 'scripts/origin.js'])
      fs.cpSync(path.join(CHECKOUT, file), path.join(this.folder, file));
    this.release('1.0.0', 'Start', { 'scripts/build.js': BUILD, '.gitignore': 'dist\nnode_modules\n*.tgz\n' });
  }

  release(version, subject, files = {}) {
    const manifest = { name: 'belay', version, bin: { belay: 'host/bin/belay.js' } };
    const rest = { type: 'module', files: ['dist', 'host/bin'], scripts: { prepare: 'node scripts/prepare.js' } };
    const lock = { name: 'belay', version, lockfileVersion: 3, packages: { '': manifest } };
    const all = {
      'package.json': JSON.stringify({ ...manifest, ...rest }),
      'package-lock.json': JSON.stringify(lock),
      ...files,
    };
    for (const [file, text] of Object.entries(all)) this.user.write(path.join(this.folder, file), text);
    this.user.git(this.folder, 'add', '.');
    this.user.git(this.folder, 'commit', '--allow-empty', '-m', subject);
  }

  npm(cwd, ...args) {
    return execFileSync('npm', args, { cwd, env: this.belay.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  clone() {
    this.user.git(this.user.home, 'clone', this.folder, 'clone');
    return path.join(this.user.home, 'clone');
  }

  pack(folder) {
    return path.join(folder, this.npm(folder, 'pack', '--silent').split('\n').at(-1));
  }

  /** Installs a tarball or a git URL, and has the tests run that Belay. */
  install(spec) {
    this.npm(this.user.home, 'install', '--global', '--prefix', this.prefix, spec);
    this.belay.bin = path.join(this.prefix, 'bin/belay');
  }
}
