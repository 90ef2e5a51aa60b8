import { createHash } from 'node:crypto';
import type { Belay } from '../belay';
import type { ModelServer } from '../model';
import { StandIn, type StandInOptions } from './stand-in';

const toolsNamed = (shell: string, write: string) => ({
  bash: (command) => ({ name: shell, input: { command } }),
  write: (path) => ({ name: write, input: { path } }),
});

abstract class Kiro extends StandIn {
  readonly provider = 'kiro';
  readonly keys = { trust: '\r', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };

  /** It loses an Enter that comes with the paste. */
  async submit(session: { id: string }, text: string) {
    await this.belay.call('terminals.insert', { session: session.id, text });
    await this.belay.until(session, { draft: true });
    await this.press(session, 'submit');
  }

  nestedCommand(prompt: string) {
    return `kiro-cli chat --no-interactive '${prompt}'`;
  }

  configuration() {
    return this.filesIn('.kiro', '.kiro', /^sessions/);
  }
}

/** A Kiro whose default engine is V2. */
export class KiroV2 extends Kiro {
  readonly shellTool = 'shell';

  constructor(belay: Belay, model: ModelServer, { version = '2.35.1' }: StandInOptions = {}) {
    super(belay, model, { file: 'kiro.js', binary: 'kiro-cli', version, tools: toolsNamed('shell', 'write') });
  }
}

/** A Kiro whose default engine is V3. */
export class KiroV3 extends Kiro {
  readonly shellTool = 'execute_bash';

  constructor(belay: Belay, model: ModelServer, { version = '3.1.0', trusted = true }: StandInOptions = {}) {
    super(belay, model, {
      file: 'kiro.js',
      binary: 'kiro-cli',
      version,
      tools: toolsNamed('execute_bash', 'fs_write'),
    });
    const hash = createHash('sha256').update(belay.project).digest('hex').slice(0, 16);
    if (trusted)
      belay.user.write(`.kiro/workspace-roots/${hash}/permissions.yaml`, 'rules: []\nworkspaceTrusted: true\n');
  }
}
