import { Belay } from '../rig/belay';
import { GitHub } from '../rig/github';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';

/** A Belay whose project is on a mock GitHub, with the stub as its agent and a colleague who has a clone. */
export async function startForge(options) {
  const belay = new Belay();
  const stubs = new Stubs(belay);
  const repos = new Repositories(belay);
  const github = await GitHub.start(belay, options);
  github.loginsByEmail['colleague@example.com'] = 'colleague';
  repos.git(belay.user.home, 'clone', github.shop.folder, 'colleague');
  const clone = `${belay.user.home}/colleague`;
  repos.git(clone, 'config', 'user.email', 'colleague@example.com');
  await belay.call('settings.set', { key: 'pulls.refreshSeconds', value: 0 });
  await belay.call('settings.set', { key: 'sessions.defaultProvider', value: 'stub' });

  /** The colleague commits on top of a branch of a repository, or of `main` for a new one, and pushes. */
  const push = (branch, files, { to = github.shop, message } = {}) => {
    repos.git(clone, 'fetch', to.folder, to.git('branch', '--list', branch) ? branch : 'main');
    repos.git(clone, 'checkout', '--detach', 'FETCH_HEAD');
    const commit = repos.commit(clone, files, message);
    repos.git(clone, 'push', to.folder, `HEAD:refs/heads/${branch}`);
    return commit;
  };

  return {
    belay,
    stubs,
    repos,
    github,
    push,
    call: (name, input) => belay.call(`pulls.${name}`, { project: belay.project, ...input }),

    /** A pull request of the colleague's. */
    openPull(branch, files, fields = {}) {
      push(branch, files, { to: fields.headRepository });
      return github.shop.openPull({ author: 'colleague', title: `Work on ${branch}`, headRefName: branch, ...fields });
    },

    /** The whole texts in a session's queue. */
    queueOf: async ({ id }) => (await belay.call('delivery.list', { session: id })).map(({ text }) => text),
  };
}

/** What stands inside a prompt's frame for text from GitHub, and what outside it. */
export function frameOf(prompt) {
  const [whole, , inside] = /<(github-data-\w+)>\n(.*)\n<\/\1>$/s.exec(prompt);
  return { inside, outside: prompt.replace(whole, '') };
}
