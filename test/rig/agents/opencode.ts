import fs from 'node:fs';
import path from 'node:path';
import type { Belay } from '../belay';
import { chatCompletions, type Dialect, type ModelServer } from '../model';
import { toolPath } from '../tools.js';
import { Agent } from './agent';

const CONFIG_FOLDER = '.config/opencode';

const dialect: Dialect = {
  protocol: chatCompletions,
  tools: {
    bash: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
    read: (filePath) => ({ name: 'read', input: { filePath } }),
    write: (filePath) => ({ name: 'write', input: { filePath, content: 'Written by the scripted model.\n' } }),
    agent: (prompt) => ({ name: 'task', input: { description: 'Look around', prompt, subagent_type: 'general' } }),
    ask(question) {
      const options = [
        { label: 'Red', description: 'Warm' },
        { label: 'Blue', description: 'Cool' },
      ];
      return {
        name: 'question',
        input: { questions: [{ question: question || 'Which colour?', header: 'Colour', options }] },
      };
    },
  },
  isInjected: (text) => text.trimStart().startsWith('<system-reminder>'),
  purposeOf({ tools, entries }) {
    if (tools.length > 0) return 'turn';
    return entries.some(({ text }) => text.startsWith('Generate a title')) ? 'title' : 'compaction';
  },
};

/** Gives a Belay the real opencode, talking to the scripted model. Make it before the host starts. */
export class Opencode extends Agent {
  /** For `describeWith`. */
  static readonly tools = { opencode: toolPath('opencode') };
  /** Each variant has an output limit of its own, by which a request shows its effort. */
  static readonly variants = { low: { max_tokens: 1001 }, high: { max_tokens: 1003 } };

  readonly provider = 'opencode';
  /** Its configuration says when it asks. */
  readonly asking = {};
  readonly keys = { trust: '', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'bash';

  constructor(belay: Belay, model: ModelServer) {
    super(belay);
    belay.user.link('opencode', Opencode.tools.opencode);
    Object.assign(belay.env, {
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      // Plugins wait for an install of opencode's own package, which takes over a minute to fail without this.
      npm_config_offline: 'true',
    });
    const facts = { limit: { context: 100_000, output: 4000 }, variants: Opencode.variants };
    const scripted = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${model.urlFor(this.provider, dialect)}/v1`, apiKey: 'scripted' },
      models: { first: facts, second: facts, third: facts },
    };
    const config = {
      // opencode adds this to a file that lacks it.
      $schema: 'https://opencode.ai/config.json',
      model: 'scripted/first',
      enabled_providers: ['scripted'],
      permission: { bash: 'ask', edit: 'ask' },
      provider: { scripted },
    };
    belay.user.write(`${CONFIG_FOLDER}/opencode.json`, JSON.stringify(config));
  }

  /** The first Esc only arms the second. */
  async interrupt(session: { id: string }) {
    await this.press(session, 'interrupt');
    await this.belay.screenShows(session, 'again to interrupt');
    return this.press(session, 'interrupt');
  }

  nestedCommand(prompt: string) {
    return `opencode run '${prompt}' < /dev/null`;
  }

  configuration() {
    const { user, project } = this.belay;
    const folder = path.join(user.home, CONFIG_FOLDER);
    const names = fs.readdirSync(folder).filter((name) => name !== '.gitignore');
    return {
      user: names.map((name) => [name, user.read(path.join(folder, name))]),
      project: fs.readdirSync(project).filter((name) => /opencode|^tui\./.test(name)),
    };
  }
}
