import fs from 'node:fs';
import path from 'node:path';

/** Git as the throwaway user of a Belay would use it beside Belay. */
export class Repositories {
  constructor(belay) {
    this.belay = belay;
    this.user = belay.user;
  }

  git = (cwd, ...args) => this.user.git(cwd, ...args);
  write = (checkout, file, content) => this.user.write(path.join(checkout, file), content);
  read = (checkout, file) => this.user.read(path.join(checkout, file));
  head = (cwd, revision = 'HEAD') => this.git(cwd, 'rev-parse', revision);

  commit = (checkout, files, message = `Change ${Object.keys(files).join(', ')}`) => {
    for (const [file, content] of Object.entries(files)) this.write(checkout, file, content);
    this.git(checkout, 'add', '--', ...Object.keys(files));
    this.git(checkout, 'commit', '-m', message);
    return this.head(checkout);
  };

  /** Gives the project a remote, and returns a colleague's clone of it. */
  addRemote = () => {
    const { home } = this.user;
    this.git(home, 'clone', '--bare', this.belay.project, 'forge.git');
    this.git(this.belay.project, 'remote', 'add', 'origin', `${home}/forge.git`);
    this.git(this.belay.project, 'push', '--set-upstream', 'origin', 'main');
    this.git(home, 'clone', 'forge.git', 'colleague');
    return `${home}/colleague`;
  };

  /** Makes a worktree through Belay, and returns its path. */
  worktree = async (branch, wish = {}) =>
    (await this.belay.call('worktrees.create', { project: this.belay.project, branch, ...wish })).worktree.path;

  /** All that an action must leave alone when it refuses. */
  stateOf = (checkout) => ({
    refs: this.git(checkout, 'for-each-ref', 'refs/heads', 'refs/stash'),
    worktrees: this.git(checkout, 'worktree', 'list'),
    status: this.git(checkout, '--no-optional-locks', 'status', '--porcelain', '--branch', '--ignored'),
    diff: this.git(checkout, '-c', 'diff.autoRefreshIndex=false', 'diff'),
    index: fs.readFileSync(path.resolve(checkout, this.git(checkout, 'rev-parse', '--git-path', 'index')), 'base64'),
  });
}
