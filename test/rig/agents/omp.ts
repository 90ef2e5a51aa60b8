import fs from 'node:fs';
import path from 'node:path';
import type { Belay } from '../belay';
import { chatCompletions, type Dialect, type ModelServer } from '../model';
import { toolPath } from '../tools.js';
import { Agent } from './agent';

const dialect: Dialect = {
  protocol: chatCompletions,
  tools: {
    bash: (command) => ({ name: 'bash', input: { command } }),
    read: (path) => ({ name: 'read', input: { path } }),
    write: (path) => ({ name: 'write', input: { path, content: 'Written by the scripted model.\n' } }),
    agent: (task) => ({ name: 'task', input: { context: 'Look around', tasks: [{ name: 'Scout', task }] } }),
    ask(question) {
      const options = [{ label: 'Red' }, { label: 'Blue' }];
      return { name: 'ask', input: { questions: [{ id: 'colour', question: question || 'Which colour?', options }] } };
    },
  },
  isInjected: (text) => /^<system-(reminder|notice)>(?![^]*<\/system-\w+>\s*\S)/.test(text.trimStart()),
  purposeOf({ entries, tools }, prompt) {
    if (entries[0].text.includes('<title>')) return 'title';
    return tools.length === 0 || prompt.includes('handoff document') ? 'compaction' : 'turn';
  },
};

const CONFIGURATION = ['models.yml', 'config.yml', 'mcp.json', 'extensions'];

/** Gives a Belay the real omp, talking to the scripted model. Make it before the host starts. */
export class Omp extends Agent {
  /** For `describeWith`. */
  static readonly tools = { omp: toolPath('omp'), bun: toolPath('bun') };

  readonly provider = 'omp';
  readonly asking = { mode: 'always-ask', model: 'scripted/first' };
  readonly keys = { trust: '', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'bash';

  constructor(belay: Belay, model: ModelServer) {
    super(belay);
    for (const [name, file] of Object.entries(Omp.tools)) belay.user.link(name, file);
    Object.assign(belay.env, { OMP_SKIP_SETUP: '1' });
    const scripted = {
      baseUrl: `${model.urlFor(this.provider, dialect)}/v1`,
      apiKey: 'scripted',
      api: 'openai-completions',
      models: ['first', 'second'].map((id) => ({ id, reasoning: true, contextWindow: 100_000, maxTokens: 4000 })),
    };
    // JSON is YAML too.
    belay.user.write('.omp/agent/models.yml', JSON.stringify({ providers: { scripted } }));
  }

  /** While it is still starting up, omp takes a paste late and loses an Enter that came with it. */
  async submit(session, text: string) {
    await this.belay.call('terminals.insert', { session: session.id, text });
    await this.belay.until(session, ({ state, draft }) => draft || state !== 'ready');
    await this.press(session, 'submit');
  }

  nestedCommand(prompt: string) {
    return `omp --model scripted/first -p '${prompt}' </dev/null`;
  }

  configuration() {
    const { user, project } = this.belay;
    return [`${user.home}/.omp/agent`, `${project}/.omp`]
      .flatMap((folder) => CONFIGURATION.map((name) => path.join(folder, name)))
      .filter((file) => fs.existsSync(file))
      .map((file) => [file, fs.statSync(file).isFile() ? user.read(file) : fs.readdirSync(file)]);
  }
}
