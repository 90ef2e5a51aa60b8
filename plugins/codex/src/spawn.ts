import path from 'node:path';
import type { LaunchRequest, Services, SpawnRung } from '@belay/sdk';
import { configFlags } from './config-flags';
import { homeOf } from './home';
import { hookFlags } from './hooks';
import type { Memory } from './memory';
import { isAmong, parseArguments, type Argument } from './user-arguments';

/** The flags and settings below are those of 0.177.3. */
const MODES: Record<string, readonly string[]> = {
  'read-only': ['--sandbox', 'read-only'],
  'workspace-write': ['--sandbox', 'workspace-write'],
  'approve-for-me': ['--approve-for-me'],
};
const BYPASS = '--dangerously-bypass-approvals-and-sandbox';

const setsModel = isAmong(['--model', 'model']);
const setsEffort = isAmong(['model_reasoning_effort']);
const setsEndpoint = isAmong(['model_provider', '--oss']);
const setsApprovals = isAmong(['--ask-for-approval', 'approval_policy']);
const bypasses = isAmong([BYPASS, '--yolo']);
const setsPermissions = isAmong(['--sandbox', '--approve-for-me', BYPASS, '--yolo']);
const isForFirstLaunch = isAmong(['--image', '--worktree', '--last', '--all', '--include-non-interactive']);

/** The words before the flags, which choose the conversation, and the first prompt. */
function operandsOf({ resume, fork, anew, prompt }: LaunchRequest, given: readonly Argument[]) {
  if (fork !== undefined) return { opening: ['fork', fork], prompt };
  if (resume !== undefined) return { opening: ['resume', resume], prompt };
  if (anew) return { opening: [], prompt };
  const words = given.filter(({ name }) => name === undefined).flatMap(({ words }) => words);
  const opening = words[0] === 'resume' || words[0] === 'fork' ? words.splice(0, 2) : [];
  if (words.length + (prompt === undefined ? 0 : 1) > 1)
    throw new Error(`Codex takes one first prompt, and would take "${words.at(-1)}" for another. Leave one out.`);
  return { opening, prompt: prompt ?? words[0] };
}

function modelFlags({ resume, fork, model, effort, memory }: LaunchRequest, given: readonly Argument[]): string[] {
  // A resume restores both, and naming either would undo a `/model`. Naming an endpoint switches the restoring off.
  if (resume !== undefined && !given.some(setsEndpoint)) return [];
  // A fork would start on the default model.
  const { model: latest }: Memory = (resume ?? fork) ? memory : {};
  const chosen = latest ?? model ?? given.findLast(setsModel)?.value;
  return [
    ...(chosen === undefined ? [] : [`--model=${chosen}`]),
    ...configFlags({ model_reasoning_effort: effort ?? given.findLast(setsEffort)?.value }),
  ];
}

function permissionFlags({ mode, skipPermissions }: LaunchRequest): readonly string[] {
  if (mode !== undefined && skipPermissions)
    throw new Error(`Codex has no sandbox when it skips permissions, so it cannot be ${mode}. Choose one of the two.`);
  return skipPermissions ? [BYPASS] : (MODES[mode ?? ''] ?? []);
}

/** A server gets only the variables that are named, and each of its calls would open a dialog. */
function toolFlags({ tools }: LaunchRequest): string[] {
  if (!tools) return [];
  const server = { command: tools.command, env_vars: tools.variables, default_tools_approval_mode: 'approve' };
  return configFlags({ [`mcp_servers.${tools.name}`]: server });
}

/** Codex refuses a flag that is given twice, so what is chosen for a session takes the place of a default argument. */
function remaining(request: LaunchRequest, given: readonly Argument[]): Argument[] {
  const { resume, fork, anew, mode, skipPermissions } = request;
  const overruled = [
    setsModel,
    setsEffort,
    isAmong(['--no-daemon', '--cd']),
    ...(mode !== undefined || skipPermissions ? [setsPermissions] : []),
    ...(skipPermissions ? [setsApprovals] : []),
    ...((resume ?? fork ?? anew) ? [isForFirstLaunch] : []),
  ];
  return given.filter((argument) => argument.name !== undefined && !overruled.some((test) => test(argument)));
}

export function spawn(services: Services): SpawnRung {
  const hooksFor = hookFlags(services);
  return {
    accepts: ['model', 'effort', 'mode', 'skipPermissions', 'prompt', 'resume', 'fork', 'args'],
    choices: {
      model: ['gpt-6.3-astra', 'gpt-6.2-sol', 'gpt-6.1-terra', 'gpt-6-luna'],
      effort: ['low', 'medium', 'high', 'xhigh', 'max'],
      mode: Object.keys(MODES),
    },
    versionArgs: ['--version'],

    async launch(asked) {
      const { cwd, env, resume, skipPermissions } = asked;
      const memory: Memory = asked.memory;
      // A fork that was closed before its first prompt has no known id, so it is made again.
      const request = { ...asked, fork: asked.fork ?? (resume === undefined ? memory.forkOf : undefined) };
      const given = parseArguments(request.args);
      const own = remaining(request, given);
      const { opening, prompt } = operandsOf(request, given);
      const choices = [...modelFlags(request, given), ...permissionFlags(request)];
      const hooks = await hooksFor(request);

      memory.home = path.resolve(cwd, homeOf({ env }));
      memory.forkOf = request.fork;
      delete memory.turn;
      delete memory.titles;
      return {
        args: [
          ...opening,
          // The shared daemon would give hooks and tools the environment of whichever session started it.
          '--no-daemon',
          // Without it, a conversation from another folder opens with a question.
          ...['--cd', given.findLast(isAmong(['--cd']))?.value ?? cwd],
          // The update dialog's default choice runs the installer.
          ...configFlags({ check_for_update_on_startup: false }),
          ...hooks.args,
          ...toolFlags(request),
          ...choices,
          ...own.flatMap(({ words }) => words),
          ...(prompt === undefined ? [] : ['--', prompt]),
        ],
        conversationId: resume,
        skipsPermissions: skipPermissions || own.some(bypasses) || own.findLast(setsApprovals)?.value === 'never',
        notices: hooks.notices,
      };
    },
  };
}
