import fs from 'node:fs';
import path from 'node:path';
import type { Belay } from '../belay';
import { anthropicMessages, type Dialect, type ModelServer } from '../model';
import { toolPath } from '../tools.js';
import { Agent } from './agent';

const API_KEY = 'sk-ant-scripted-00000000000000000000';

const dialect: Dialect = {
  protocol: anthropicMessages,
  tools: {
    bash: (command) => ({ name: 'Bash', input: { command, description: 'Run a command' } }),
    read: (file_path) => ({ name: 'Read', input: { file_path } }),
    write: (file_path) => ({ name: 'Write', input: { file_path, content: 'Written by the scripted model.\n' } }),
    agent: (prompt) => ({
      name: 'Agent',
      input: { description: 'Look around', prompt, subagent_type: 'general-purpose' },
    }),
    ask(question) {
      const options = [
        { label: 'Red', description: 'Warm' },
        { label: 'Blue', description: 'Cool' },
      ];
      const questions = [{ question: question || 'Which colour?', header: 'Colour', options, multiSelect: false }];
      return { name: 'AskUserQuestion', input: { questions } };
    },
  },
  isInjected: (text) => text.trimStart().startsWith('<system-reminder>'),
  purposeOf({ jsonFields, maxTokens }, prompt) {
    if (maxTokens === 1) return 'probe';
    if (jsonFields?.includes('title')) return 'title';
    if (prompt.includes('SUGGESTION MODE')) return 'suggestion';
    return prompt.includes('Respond with TEXT ONLY') ? 'compaction' : 'turn';
  },
};

export interface ClaudeCodeOptions {
  /** Whether the user has already trusted the Belay's project. */
  trusted?: boolean;
  /** Logs in with a plan, which has quota and a usage limit, in place of an API key. */
  subscription?: boolean;
}

/** Gives a Belay the real Claude Code, talking to the scripted model. Make it before the host starts. */
export class ClaudeCode extends Agent {
  /** For `describeWith`. */
  static readonly tools = { claude: toolPath('claude') };

  readonly provider = 'claude-code';
  readonly asking = { mode: 'manual' };
  readonly keys = { trust: '\x1b[6~\r', allow: '\r', interrupt: '\x1b', submit: '\r', clearDraft: '\x15' };
  readonly shellTool = 'Bash';

  constructor(belay: Belay, model: ModelServer, { trusted = true, subscription = false }: ClaudeCodeOptions = {}) {
    super(belay);
    belay.user.link('claude', ClaudeCode.tools.claude);
    Object.assign(belay.env, subscription ? { CLAUDE_CODE_OAUTH_TOKEN: 'scripted' } : { ANTHROPIC_API_KEY: API_KEY }, {
      ANTHROPIC_BASE_URL: model.urlFor(this.provider, dialect),
      CLAUDE_CODE_TMPDIR: belay.env.TMPDIR,
      DISABLE_AUTOUPDATER: '1',
    });
    const state = {
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNotice: true,
      hasSeenAutoDefaultNudge: true,
      customApiKeyResponses: { approved: [API_KEY.slice(-20)], rejected: [] },
      projects: trusted ? { [belay.project]: { hasTrustDialogAccepted: true } } : {},
    };
    belay.user.write('.claude.json', JSON.stringify(state));
  }

  nestedCommand(prompt: string) {
    return `claude -p '${prompt}'`;
  }

  configuration() {
    const { user, project } = this.belay;
    const files = [`${user.home}/.claude`, `${project}/.claude`].flatMap((folder) => [
      `${folder}/settings.json`,
      `${folder}/settings.local.json`,
    ]);
    const { mcpServers = {}, hooks } = JSON.parse(user.read('.claude.json'));
    return { mcpServers, hooks, settings: files.filter((file) => fs.existsSync(file)).map((file) => user.read(file)) };
  }

  /** Where the CLI keeps a session's conversation. */
  transcript({ cwd, conversationId }: { cwd: string; conversationId: string }): string {
    return path.join(
      this.belay.user.home,
      '.claude/projects',
      cwd.replace(/[^a-z0-9]/gi, '-'),
      `${conversationId}.jsonl`,
    );
  }
}
