import type { Belay } from '../belay';
import type { ModelServer } from '../model';
import { StandIn, type StandInOptions } from './stand-in';

const tools = {
  bash: (command) => ({ name: 'Shell', input: { command } }),
  write: (file_path) => ({ name: 'Write', input: { file_path } }),
};

export class Cursor extends StandIn {
  readonly provider = 'cursor';
  readonly keys = { trust: 'a', allow: 'y', interrupt: '\x03', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'Shell';

  constructor(belay: Belay, model: ModelServer, { version = '2026.11.13', trusted = true }: StandInOptions = {}) {
    super(belay, model, { file: 'cursor.js', binary: 'cursor-agent', version, tools });
    const slug = belay.project.slice(1).replace(/[^a-z0-9]+/gi, '-');
    if (trusted) belay.user.write(`.cursor/projects/${slug}/.workspace-trusted`, '{}');
  }

  nestedCommand(prompt: string) {
    return `cursor-agent -p '${prompt}'`;
  }

  configuration() {
    // Told to trust a worktree of the trusted project, Cursor itself writes that down.
    return this.filesIn(
      '.cursor',
      '.cursor',
      /^chats|agent-transcripts|belay-worktrees-shop-task\/\.workspace-trusted/,
    );
  }
}
