import { BelayError, type ScriptName } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator, WorktreeRecords } from '../checkouts';
import { Git } from '../git';
import { KeeperLink } from '../keeper';
import type { Handlers } from '../operations';
import { Providers } from '../providers';
import { hasProcess, Launcher, PRELUDE_DIALOGS, Sessions, toSession } from '../sessions';
import { Scripts } from './scripts';
import { suggestScript } from './suggestions';

@singleton()
export class ScriptOperations {
  constructor(
    @inject(Scripts) private readonly scripts: Scripts,
    @inject(Locator) private readonly locator: Locator,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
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

    'sessions.answer': async ({ session, choice, dialog }) => {
      const record = this.sessions.get(session);
      const { waiting, name } = toSession(record);
      if (!waiting || (dialog !== undefined && dialog !== waiting.id)) {
        throw new BelayError(
          'wrong_state',
          `"${name}" is not asking that any more. \`belay show ${record.id}\` says what it does.`,
        );
      }
      const keys = record.run.prelude ? PRELUDE_DIALOGS[record.run.prelude]?.keys : undefined;
      if (!keys)
        throw new BelayError(
          'unsupported',
          `This is the agent's own dialog. Answer it in the terminal: \`belay attach ${record.id}\`.`,
        );
      const key = Object.entries(keys).find(([label]) => label.toLowerCase() === choice.toLowerCase())?.[1];
      if (!key)
        throw new BelayError(
          'invalid_input',
          `"${choice}" is no answer to this. Choose one of: ${waiting.choices.join(', ')}.`,
        );
      // Ctrl+U first, in case half an answer has been typed.
      await this.keeper.request('write', { terminal: record.run.terminal, data: `\x15${key}\r` });
      return {};
    },
  } satisfies Handlers;
}
