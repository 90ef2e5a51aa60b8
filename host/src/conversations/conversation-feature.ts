import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Providers } from '../providers';
import { checkOptions, hasProcess, Launcher, Sessions, toSession } from '../sessions';
import type { Migration } from '../store';

export const conversationsMigration: Migration = { version: 13, sql: '' };

@singleton()
export class ConversationFeature {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  readonly handlers = {
    'sessions.fork': async ({ session, name, prompt, size }) => {
      const source = this.sessions.get(session);
      const { cwd, project, provider, options, memory, conversationId, tracker } = source;
      const refuse = (why: string) => new BelayError('wrong_state', `"${source.name}" cannot be forked ${why}`);
      checkOptions(this.providers.get(provider), {}, { args: [], fork: 'any' });
      if (!conversationId) throw refuse('yet: it has no conversation. Send it a prompt first.');
      if (hasProcess(source) && tracker.turn?.worked)
        throw refuse('in mid-turn. Wait for the turn to end, or interrupt it.');
      const wishes = { prompt, fork: conversationId };
      return toSession(
        await this.launcher.continueFrom({ cwd, project, provider, options, memory, name, size, wishes }),
      );
    },
  } satisfies Handlers;

  start(): void {}
}
