import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { flag, splitAtDashes, type Files, type LaunchRequest, type Services, type SpawnRung } from '@belay/sdk';
import { homeOf } from './home';
import type { Memory } from './memory';
import { MOD_ENTRY } from './mod';
import { HOOK_EVENTS } from './payloads';
import { choosesConversation, skipsPermissions, withoutConversation, withoutRestored } from './user-arguments';

const PLUGIN_DIR = 'claude-plugin';
/** Where an administrator has listed the MCP servers, 2.1.358 refuses to start with `--mcp-config`. */
const MANAGED_SERVERS = path.join(
  process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code',
  'managed-mcp.json',
);

/** Hooks from `--plugin-dir` add to the user's own, and unlike `--settings` the flag can be given twice (2.1.358). */
function pluginFiles(mod: Record<string, string>): Record<string, string> {
  const hooks = HOOK_EVENTS.map((event): [string, object] => [
    event,
    [{ hooks: [{ type: 'command', command: `"$BELAY_HOOK" ${event}` }] }],
  ]);
  return {
    [`${PLUGIN_DIR}/.claude-plugin/plugin.json`]: JSON.stringify({ name: 'belay' }),
    [`${PLUGIN_DIR}/hooks/hooks.json`]: JSON.stringify(
      { hooks: Object.fromEntries(hooks), modules: [`./${MOD_ENTRY}`] },
      null,
      2,
    ),
    ...Object.fromEntries(Object.entries(mod).map(([name, text]) => [`${PLUGIN_DIR}/hooks/${name}`, text])),
  };
}

/** Both flags take a list, so another flag must follow them. The server inherits the environment (2.1.358). */
async function toolFlags(files: Files, { tools }: LaunchRequest): Promise<string[]> {
  if (!tools || (await files.exists(MANAGED_SERVERS))) return [];
  // Without `alwaysLoad`, the tools miss the first request and then hide behind a search.
  const config = { mcpServers: { [tools.name]: { command: tools.command, alwaysLoad: true } } };
  return ['--mcp-config', JSON.stringify(config), '--allowedTools', `mcp__${tools.name}`];
}

/** A conversation stays under the folder that it began in, which need not be the session's, so all are searched. */
async function hasTranscript(files: Files, { env, cwd }: LaunchRequest, id: string): Promise<boolean> {
  const projects = path.resolve(cwd, homeOf({ env }), 'projects');
  const folders = await files.list(projects);
  const found = await Promise.all(folders.map((folder) => files.exists(path.join(projects, folder, `${id}.jsonl`))));
  return found.includes(true);
}

/** The arguments that say which conversation this is, with the user's own and whatever else depends on that. */
async function conversation(files: Files, request: LaunchRequest): Promise<{ id?: string; args: string[] }> {
  const { resume, fork, model, mode, prompt } = request;
  const restorable = [...flag('--model', model), ...flag('--permission-mode', mode)];
  const given = splitAtDashes(request.args);
  const { options, operands } = request.anew ? { options: withoutConversation(given.options), operands: [] } : given;
  if (fork !== undefined) {
    if (!(await hasTranscript(files, request, fork)))
      throw new Error('This conversation has no prompt yet, so there is nothing to fork.');
    const id = randomUUID();
    return {
      id,
      args: ['--resume', fork, '--fork-session', '--session-id', id, ...withoutRestored(withoutConversation(options))],
    };
  }
  if (resume === undefined) {
    if (prompt !== undefined && operands.length > 0)
      throw new Error('Claude Code takes one first prompt. Leave out the prompt, or the arguments after `--`.');
    // Where the user's arguments choose the conversation, the first hook tells its id.
    const id = choosesConversation(options) ? undefined : randomUUID();
    const rest = operands.length > 0 ? ['--', ...operands] : [];
    return { id, args: [...flag('--session-id', id), ...restorable, ...options, ...rest] };
  }
  const own = withoutConversation(options);
  // 2.1.358 exits when asked to resume an id that has no transcript, or to start one that has.
  if (!(await hasTranscript(files, request, resume)))
    return { id: resume, args: ['--session-id', resume, ...restorable, ...own] };
  // It restores the model and the mode, though not the effort, so naming them would undo a change made inside.
  const { clearedId }: Memory = request.memory;
  return {
    id: resume,
    args: ['--resume', resume, ...(resume === clearedId ? [...restorable, ...own] : withoutRestored(own))],
  };
}

export const spawn = ({ files }: Services, mod: Record<string, string> = {}): SpawnRung => ({
  accepts: ['model', 'effort', 'mode', 'skipPermissions', 'prompt', 'resume', 'fork', 'args'],
  // As of 2.1.358. Its sixth mode, `bypassPermissions`, is `skipPermissions`.
  choices: {
    model: ['opus', 'fable', 'sonnet', 'haiku'],
    effort: ['low', 'medium', 'high', 'xhigh', 'max'],
    mode: ['manual', 'acceptEdits', 'plan', 'auto', 'dontAsk'],
  },
  versionArgs: ['--version'],

  async launch(request) {
    const { sessionDir, effort, skipPermissions, prompt, memory } = request;
    const { id, args } = await conversation(files, request);
    // A turn does not outlive its process.
    delete memory.inTurn;
    memory.startsIn = id;
    // The mod's `fetch` would send even a loopback call, with the session's token, to a proxy.
    const exempt = request.env.no_proxy || request.env.NO_PROXY;
    const noProxy = exempt === '*' ? exempt : [exempt || [], '127.0.0.1'].flat().join(',');
    return {
      args: [
        ...(await toolFlags(files, request)),
        ...flag('--plugin-dir', path.join(sessionDir, PLUGIN_DIR)),
        ...flag('--effort', effort),
        ...(skipPermissions ? ['--dangerously-skip-permissions'] : []),
        ...args,
        ...flag('--', prompt),
      ],
      env: { NO_PROXY: noProxy, no_proxy: noProxy },
      files: pluginFiles(mod),
      conversationId: id,
      skipsPermissions: skipPermissions || skipsPermissions(request.args),
    };
  },
});
