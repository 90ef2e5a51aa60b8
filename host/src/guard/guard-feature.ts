import { inject, singleton } from 'tsyringe';
import { Keyboard } from '../control';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { isAgent } from '../providers';
import { Sessions, toSession, type SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { Views, type View, type ViewInput } from '../terminals';
import { DraftWatch } from './draft-watch';
import { GuardedInput } from './guarded-input';

/** Stands between the people who type in a guarded session and its terminal. */
@singleton()
export class GuardFeature {
  private readonly inputs = new WeakMap<View, { terminal: string; input: GuardedInput }>();

  constructor(
    @inject(Views) private readonly views: Views,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Settings) private readonly settings: Settings,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = {
    'sessions.guard': ({ session, guarded }) => {
      const { id } = this.sessions.get(session);
      this.sessions.setFacets(id, { guarded });
      return toSession(this.sessions.get(id));
    },
  } satisfies Handlers;

  start(): void {
    this.views.divertInput((input) => this.takes(input));
  }

  private takes({ view, record, data, binary }: ViewInput): boolean {
    const known = this.inputs.get(view);
    const isGuarded = record.facets?.guarded;
    if (!isGuarded && !known?.input.holdsKeys) {
      this.inputs.delete(view);
      return false;
    }
    const { terminal } = record.run;
    const input = known?.terminal === terminal ? known.input : this.guard(view, record);
    this.inputs.set(view, { terminal, input });
    if (isGuarded && !binary) input.take(data);
    else input.pass(data, binary);
    return true;
  }

  private guard(view: View, record: SessionRecord): GuardedInput {
    const { id, project, run } = record;
    const provider = this.kernel.plugins.get(run.provider);
    return new GuardedInput({
      draft: provider && !isAgent(provider) ? undefined : new DraftWatch(() => this.keyboard.look(record)),
      isAllowed: (command) => this.settings.get('guard.allowedCommands', { project }).includes(command),
      write: (data, binary) => this.keeper.notify('write', { terminal: run.terminal, data, binary }),
      onDropped: (dropped) => view.tellDropped(dropped),
      onFailure: (err) => this.log.warn({ err, session: id }, 'the key guard could not read the screen'),
    });
  }
}
