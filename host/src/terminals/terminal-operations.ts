import { BelayError, type TerminalColors } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { KeeperLink } from '../keeper';
import type { Handlers } from '../operations';
import { Sessions, SessionTable, type SessionRecord } from '../sessions';
import { pasteBytes } from './paste';
import { liveTerminal } from './view';

function runningTerminal(record: SessionRecord): string {
  const terminal = liveTerminal(record);
  if (terminal) return terminal;
  throw new BelayError(
    'wrong_state',
    `"${record.name}" is not running. \`belay resume ${record.id}\` starts it again.`,
  );
}

@singleton()
export class TerminalOperations {
  private colors: TerminalColors | undefined;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(SessionTable) private readonly table: SessionTable,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
  ) {
    keeper.onConnected(() => this.colors && keeper.notify('setColors', this.colors));
  }

  readonly handlers = {
    'terminals.screen': ({ session, history }) => {
      const record = this.sessions.get(session);
      const terminal = liveTerminal(record);
      if (terminal) return this.keeper.request('text', { terminal, history });
      const last = this.table.lastScreen(record.id);
      return { text: (history ? last?.textWithHistory : last?.text) ?? '' };
    },

    'terminals.frame': async ({ session }) =>
      (await this.keeper.request('look', { terminal: runningTerminal(this.sessions.get(session)) })).frame,

    'terminals.keys': async ({ session, text }) => {
      await this.keeper.request('write', { terminal: runningTerminal(this.sessions.get(session)), data: text });
      return {};
    },

    'terminals.insert': async ({ session, text }) => {
      await this.insert(session, text);
      return {};
    },

    'terminals.setColors': async (colors) => {
      this.colors = colors;
      await this.keeper.request('setColors', colors);
      return {};
    },
  } satisfies Handlers;

  /** Pastes text into the session's draft, and does not send it. */
  async insert(session: string, text: string): Promise<void> {
    const record = this.sessions.get(session);
    const terminal = runningTerminal(record);
    if (record.tracker.conclusion.state === 'waiting') {
      throw new BelayError(
        'wrong_state',
        `"${record.name}" shows a dialog, which the text would answer. Answer it first.`,
      );
    }
    const { bracketedPaste } = await this.keeper.request('look', { terminal });
    await this.keeper.request('write', { terminal, data: pasteBytes(text, { bracketed: bracketedPaste }) });
  }
}
