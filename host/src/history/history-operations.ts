import fs from 'node:fs';
import { BelayError, type ConversationKey, type TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeyedQueue } from '../base';
import type { Handlers } from '../operations';
import { Projects } from '../projects';
import { Closer, hasProcess, Launcher, Sessions, toSession, type SessionRecord } from '../sessions';
import { History } from './history';
import { holderOf, titleOf } from './history-rows';
import { keyText } from './orders';

function checkFolder(cwd: string): void {
  if (fs.existsSync(cwd)) return;
  const wayOut = 'It can still be read. `belay worktree restore` brings back a worktree that Belay removed.';
  throw new BelayError('folder_missing', `The folder of this conversation, ${cwd}, is gone. ${wayOut}`);
}

@singleton()
export class HistoryOperations {
  /** Two requests at once must not give one conversation two cards. */
  private readonly byConversation = new KeyedQueue();

  constructor(
    @inject(History) private readonly history: History,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Closer) private readonly closer: Closer,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  readonly handlers = {
    'history.catchUp': () => this.history.catchUp(),
    'history.search': (input) => this.history.search(input),
    'history.resume': async ({ size, ...key }) =>
      toSession(await this.byConversation.run(keyText(key), () => this.resume(key, size))),
    'history.forget': (key) => this.byConversation.run(keyText(key), () => this.forget(key)).then(() => ({})),
  } satisfies Handlers;

  private async resume(key: ConversationKey, size: TerminalSize | undefined): Promise<SessionRecord> {
    const holder = holderOf(this.sessions.all(), key);
    if (holder && hasProcess(holder)) return holder;
    if (holder) {
      checkFolder(holder.cwd);
      return this.launcher.resume(holder.id, { shell: false, fresh: false, size });
    }
    await this.history.catchUp();
    const { provider, conversationId } = key;
    const row = await this.history.find(key);
    if (!row?.cwd)
      throw new BelayError(
        'not_found',
        `${provider} has no conversation ${conversationId}. \`belay history\` lists them.`,
      );
    const { cwd, profile, args = [] } = row;
    const { title, titleSource } = titleOf(row);
    checkFolder(cwd);
    const { id } = await this.launcher.continueFrom({
      ...{ cwd, provider, size, project: this.projects.rootOf(fs.realpathSync(cwd)), memory: {} },
      options: { args, profile: profile ?? undefined },
      wishes: { resume: conversationId },
    });
    return this.sessions.update(id, ({ nameSource }) =>
      nameSource === 'default' && titleSource !== 'default' ? { name: title, nameSource: titleSource } : {},
    );
  }

  private async forget(key: ConversationKey): Promise<void> {
    for (let holder; (holder = holderOf(this.sessions.all(), key));) await this.closer.forget(holder.id);
    await this.history.forget(key);
  }
}
