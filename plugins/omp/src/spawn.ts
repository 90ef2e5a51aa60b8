import path from 'node:path';
import { flag, readScripts, splitAtDashes, withoutFlags } from '@belay/sdk';
import type { Files, LaunchRequest, Services, SpawnRung } from '@belay/sdk';
import { approval, ASKING_MODES } from './approval';
import type { Memory } from './memory';

/** Flags as of 18.2.3. */
const CHOOSE_BY_VALUE = ['--resume', '-r', '--session', '--fork'];
const CHOOSE_OTHERWISE = ['--continue', '-c', '--from-claude', '--from-codex'];
const RESTORED = ['--model', '--provider', '--thinking'];

/** Each script is an extension of its own. They are given by the names that they get in a session's folder. */
async function readExtensions(services: Services): Promise<Record<string, string>> {
  const scripts = Object.entries(await readScripts(services, 'extension.js'));
  return Object.fromEntries(scripts.map(([name, source]) => [`belay-${name}`, source]));
}

/** The options that say which conversation this is, with the user's own. A conversation's id is its file's path. */
async function conversation(files: Files, request: LaunchRequest, options: string[]): Promise<string[]> {
  const { resume, fork, anew, model, effort } = request;
  const restorable = [...flag('--model', model), ...flag('--thinking', effort)];
  const file = resume ?? fork;
  const own = withoutFlags(options, CHOOSE_BY_VALUE, CHOOSE_OTHERWISE);
  if (file === undefined) return [...restorable, ...(anew ? own : options)];

  // omp restores the model and the effort from the file, so naming them would undo a change made inside.
  if (await files.exists(file))
    return [resume === undefined ? '--fork' : '--resume', file, ...withoutFlags(own, RESTORED)];
  if (resume === undefined) throw new Error(`omp has saved nothing in ${file} to fork. Send it a prompt first.`);
  // The file appears with the first reply. Given a path that is not there, omp starts a conversation in it.
  return ['--resume', file, ...restorable, ...own];
}

export async function spawn(services: Services): Promise<SpawnRung> {
  const { files, run } = services;
  const extensions = await readExtensions(services);

  return {
    accepts: ['model', 'effort', 'mode', 'skipPermissions', 'prompt', 'resume', 'fork', 'args'],
    choices: { effort: ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'auto'], mode: ASKING_MODES },
    versionArgs: ['--version'],

    async launch(request) {
      const { sessionDir, mode, skipPermissions, prompt, resume, fork, anew } = request;
      const own = splitAtDashes(request.args);
      const options = [
        ...Object.keys(extensions).flatMap((name) => flag('--extension', path.join(sessionDir, name))),
        // A conversation does not remember its approval mode.
        ...flag('--approval-mode', skipPermissions ? 'yolo' : mode),
        ...(await conversation(files, request, own.options)),
      ];
      // Each operand is a prompt, and a conversation that goes on has had the user's.
      const prompts = [...((resume ?? fork ?? anew) ? [] : own.operands), ...(prompt === undefined ? [] : [prompt])];
      // A turn does not outlive its process.
      const memory: Memory = request.memory;
      delete memory.pausedAs;
      delete memory.title;
      return {
        args: prompts.length > 0 ? [...options, '--', ...prompts] : options,
        env: { BELAY_TOOL_SERVER: request.tools?.command ?? null },
        files: extensions,
        conversationId: resume,
        ...(await approval(run, request, options)),
      };
    },
  };
}
