import fs from 'node:fs';
import type { Belay } from '../belay';
import { openaiResponses, type Dialect, type ModelServer } from '../model';
import { toolPath } from '../tools.js';
import { Agent } from './agent';

/** The default models reach most tools through a script. */
const scripted = (tool: string, input: unknown) => ({
  name: 'exec',
  input: { freeform: `// @exec: {"yield_time_ms": 120000}\ntext(await tools.${tool}(${JSON.stringify(input)}))` },
});

const dialect: Dialect = {
  protocol: openaiResponses,
  tools: {
    // Codex asks only for a command that is to leave its sandbox.
    bash: (cmd) =>
      scripted('exec_command', {
        cmd,
        yield_time_ms: 30_000,
        sandbox_permissions: 'require_escalated',
        justification: 'Run a command?',
      }),
    write: (file) =>
      scripted('apply_patch', `*** Begin Patch\n*** Add File: ${file}\n+Written by the scripted model.\n*** End Patch`),
    agent: (message) => ({
      name: 'collaboration.spawn_agent',
      input: { task_name: 'look_around', message, fork_turns: 'none' },
    }),
    // It is offered in Plan mode only.
    ask(question) {
      const options = [
        { label: 'Red', description: 'Warm' },
        { label: 'Blue', description: 'Cool' },
      ];
      const questions = [{ id: 'colour', header: 'Colour', question: question || 'Which colour?', options }];
      return { name: 'request_user_input', input: { questions } };
    },
  },
  callOf: (name, input) => scripted(name.replace(/^(\w+)\./, 'mcp__$1__'), input),
  isInjected: (text) => /^(<[a-z_]+>|# AGENTS\.md|Message Type: FINAL_ANSWER)/.test(text.trimStart()),
  purposeOf({ jsonFields }, prompt) {
    if (jsonFields?.includes('title')) return 'title';
    return prompt.includes('CONTEXT CHECKPOINT COMPACTION') ? 'compaction' : 'turn';
  },
};

/** Gives a Belay the real Codex, talking to the scripted model. Make it before the host starts. */
export class Codex extends Agent {
  /** For `describeWith`. */
  static readonly tools = { codex: toolPath('codex') };

  readonly provider = 'codex';
  readonly asking = { mode: 'read-only' };
  readonly keys = { trust: '\r', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'Bash';

  constructor(belay: Belay, model: ModelServer, { trusted = true } = {}) {
    super(belay);
    belay.user.link('codex', Codex.tools.codex);
    const config = [
      'model_provider = "scripted"',
      '[model_providers.scripted]',
      'name = "Scripted"',
      `base_url = "${model.urlFor(this.provider, dialect)}/v1"`,
      'wire_api = "responses"',
      'request_max_retries = 0',
      'stream_max_retries = 0',
      ...(trusted ? [`[projects.${JSON.stringify(belay.project)}]`, 'trust_level = "trusted"'] : []),
    ];
    belay.user.write('.codex/config.toml', `${config.join('\n')}\n`);
  }

  nestedCommand(prompt: string) {
    return `codex exec '${prompt}' < /dev/null`;
  }

  configuration() {
    const { user, project } = this.belay;
    const tables = user.read('.codex/config.toml').split(/^(?=\[)/m);
    return {
      // Codex notes under `tui` which of its tips it has shown.
      tables: tables.filter((table) => !/^\[tui[.\]]/.test(table)).map((table) => table.trim()),
      others: [`${user.home}/.codex/hooks.json`, `${project}/.codex`].filter((file) => fs.existsSync(file)),
    };
  }
}
