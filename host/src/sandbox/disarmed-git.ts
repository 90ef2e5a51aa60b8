import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { writePrivateFile } from '../base';
import type { GitDetour } from '../git';
import { Home } from '../home';
import { layoutOf } from '../projects';
import { ConfinedFolders } from './confined-folders';

/**
 * Git starts further gits through the `git` in GIT_EXEC_PATH, and one for a repository within the working tree with
 * GIT_DIR=.git. For that one, this blanks each setting that names a program, and then hands over to the real git.
 */
const SCRIPT = String.raw`#!/bin/sh
unset GIT_EXEC_PATH
PATH=$BELAY_GIT_PATH
if [ "$GIT_DIR" = .git ] || [ -n "$BELAY_GIT_DISARM" ]; then
  count=$((GIT_CONFIG_COUNT + 0))
  override() {
    export "GIT_CONFIG_KEY_$count=$1" "GIT_CONFIG_VALUE_$count=$2"
    count=$((count + 1))
  }
  override core.hooksPath /dev/null
  override core.fsmonitor false
  override commit.gpgSign false
  override log.showSignature false
  while IFS= read -r key; do
    case $key in
      filter.*.required) override "$key" false ;;
      filter.*.* | diff.*.textconv | diff.*.command | diff.external | merge.*.driver) override "$key" '' ;;
    esac
  done <<END
$(git config --list --name-only)
END
  export GIT_CONFIG_COUNT=$count GIT_ALLOW_PROTOCOL=none
  export GIT_EXEC_PATH="$(dirname "$0")"
fi
exec git "$@"
`;

/**
 * A confined agent can make a repository of its own in its checkout, with a filter that runs a program. Belay's git
 * runs outside, and a mere `git status` looks into such a repository, so there it obeys no such setting.
 */
@singleton()
export class DisarmedGit {
  private readonly script = path.join(this.home.bin, 'disarmed', 'git');

  constructor(
    @inject(ConfinedFolders) private readonly folders: ConfinedFolders,
    @inject(Home) private readonly home: Home,
  ) {}

  install(): void {
    writePrivateFile(this.script, SCRIPT, { executable: true });
  }

  readonly detour: GitDetour = (cwd, env) => {
    const around = this.folders.around(cwd);
    if (around.length === 0) return undefined;
    const gitDir = layoutOf(cwd)?.gitDir;
    const shared = { ...env, BELAY_GIT_PATH: env.PATH ?? '' };
    return around.every((folder) => folder.gitDir === gitDir)
      ? { file: 'git', env: { ...shared, GIT_EXEC_PATH: path.dirname(this.script) } }
      : { file: this.script, env: { ...shared, BELAY_GIT_DISARM: '1' } };
  };
}
