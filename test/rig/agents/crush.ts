import fs from 'node:fs';
import type { Belay } from '../belay';
import { chatCompletions, type Dialect, type ModelServer } from '../model';
import { toolPath } from '../tools.js';
import { Agent } from './agent';

const dialect: Dialect = {
  protocol: chatCompletions,
  tools: {
    bash: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
    read: (file_path) => ({ name: 'view', input: { file_path } }),
    write: (file_path) => ({ name: 'write', input: { file_path, content: 'Written by the scripted model.\n' } }),
    agent: (prompt) => ({ name: 'agent', input: { prompt } }),
  },
  isInjected: (text) => text.trimStart().startsWith('<system_reminder>'),
  purposeOf({ tools }, prompt) {
    if (tools.length > 0) return 'turn';
    if (prompt.startsWith('Generate a concise title')) return 'title';
    // A sub-agent that is called just after the start may ask before it has its tools.
    return prompt.startsWith('Provide a detailed summary') ? 'compaction' : 'turn';
  },
};

/** Gives a Belay the real Crush, talking to the scripted model. Make it before the host starts. */
export class Crush extends Agent {
  /** For `describeWith`. */
  static readonly tools = { crush: toolPath('crush') };

  readonly provider = 'crush';
  readonly asking = {};
  readonly keys = { trust: '', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'bash';
  readonly lacks = ['resume', 'fork'];

  constructor(belay: Belay, model: ModelServer) {
    super(belay);
    belay.user.link('crush', Crush.tools.crush);
    Object.assign(belay.env, { CRUSH_DISABLE_PROVIDER_AUTO_UPDATE: '1', CRUSH_DISABLE_METRICS: '1' });
    const scripted = {
      type: 'openai-compat',
      base_url: `${model.urlFor(this.provider, dialect)}/v1`,
      api_key: 'scripted',
      models: [
        {
          id: 'first',
          name: 'First',
          context_window: 100_000,
          default_max_tokens: 4000,
          cost_per_1m_in: 1,
          cost_per_1m_out: 5,
        },
      ],
    };
    const chosen = { provider: 'scripted', model: 'first' };
    const settings = { providers: { scripted }, models: { large: chosen, small: chosen } };
    belay.user.write('.config/crush/crush.json', JSON.stringify(settings));
  }

  /** The first Esc only asks for a second. */
  async interrupt(session: { id: string }) {
    await super.interrupt(session);
    await this.belay.screenShows(session, 'press again to cancel');
    return super.interrupt(session);
  }

  nestedCommand(prompt: string) {
    return `crush run --quiet '${prompt}' </dev/null`;
  }

  configuration() {
    const { user, project } = this.belay;
    return [`${user.home}/.config/crush`, `${user.home}/.local/share/crush`, project]
      .flatMap((folder) => [`${folder}/crush.json`, `${folder}/.crush.json`])
      .filter((file) => fs.existsSync(file))
      .map((file) => [file, user.read(file)]);
  }
}
