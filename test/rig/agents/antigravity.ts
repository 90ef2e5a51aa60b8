import type { Belay } from '../belay';
import type { ModelServer } from '../model';
import { StandIn, type StandInOptions } from './stand-in';

const tools = {
  bash: (CommandLine) => ({ name: 'run_command', input: { CommandLine } }),
  write: (TargetFile) => ({ name: 'write_to_file', input: { TargetFile } }),
  ask: (question) => ({ name: 'ask_question', input: { Question: question || 'Which colour?' } }),
};

export class Antigravity extends StandIn {
  readonly provider = 'antigravity';
  readonly keys = { trust: '\r', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'run_command';

  constructor(belay: Belay, model: ModelServer, { version = '1.5.14', trusted = true }: StandInOptions = {}) {
    super(belay, model, { file: 'antigravity.js', binary: 'agy', version, tools });
    const trustedWorkspaces = trusted ? [belay.project] : [];
    belay.user.write('.gemini/antigravity-cli/settings.json', JSON.stringify({ trustedWorkspaces }));
  }

  nestedCommand(prompt: string) {
    return `agy -p '${prompt}'`;
  }

  configuration() {
    return this.filesIn('.gemini', '.agents', /^antigravity-cli\/(brain|conversation)/);
  }
}
