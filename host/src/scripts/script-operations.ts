import type { ScriptName } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator, WorktreeRecords } from '../checkouts';
import { Git } from '../git';
import type { Handlers } from '../operations';
import { Providers } from '../providers';
import { hasProcess, Launcher, toSession } from '../sessions';
import { Scripts } from './scripts';
import { suggestScript } from './suggestions';

@singleton()
export class ScriptOperations {
  constructor(
    @inject(Scripts) private readonly scripts: Scripts,
    @inject(Locator) private readonly locator: Locator,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
    @inject(Git) private readonly git: Git,
  ) {}

  readonly handlers = {
    'scripts.list': (where) => {
      const layout = this.locator.checkout(where);
      const describe = (name: ScriptName) => {
        const script = this.scripts.find(layout, name) ?? null;
        return { script, suggestion: (!script && suggestScript(layout.checkout, name)) || null };
      };
      return { setup: describe('setup'), run: describe('run'), teardown: describe('teardown') };
    },

    'scripts.approve': ({ hash, ...where }) => {
      this.scripts.approve(this.locator.checkout(where), hash);
      return {};
    },

    'scripts.run': ({ size, ...where }) => {
      const layout = this.locator.checkout(where);
      return this.locator.exclusively(layout, async () => {
        const { checkout: cwd, linked } = layout;
        const card = this.locator
          .sessionsIn(cwd)
          .findLast(({ options, checkout }) => options.script && checkout === cwd);
        if (card)
          return toSession(
            hasProcess(card) ? card : await this.launcher.resume(card.id, { shell: false, fresh: false, size }),
          );
        const script = { link: linked ? `http://localhost:${(await this.records.ensure(cwd)).port}` : null };
        const name = `Run ${(await this.git.branchOf(cwd)) ?? ''}`.trim();
        return toSession(
          await this.launcher.open(
            { cwd, name, size, provider: this.providers.shell().plugin.id },
            { openedBy: null, script },
          ),
        );
      });
    },
  } satisfies Handlers;
}
