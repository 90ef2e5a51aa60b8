import path from 'node:path';
import { flag, hasFlag, versionAtLeast, withoutFlags } from '@belay/sdk';
import type { LaunchRequest, Run, Services, SpawnRung } from '@belay/sdk';
import { foldersOf } from './home';
import { hookMeanings, PLUGIN_HOOKS_SINCE, pluginFiles } from './hooks';
import { placeIn, type Memory } from './memory';
import { chatStore } from './store';
import { PLUGIN_DIR, toolFiles } from './tool-files';

const CHAT_ID = /\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/;
/** As an argument, this would be taken for a flag, or for a subcommand such as `logout`. */
const AMBIGUOUS_PROMPT = /^-|^\S*$/;

/** Where that fails, as when signed out, Cursor makes a chat of its own and the first hook tells its id. */
async function createChat(run: Run, { binary, cwd, env, confined }: LaunchRequest): Promise<string | undefined> {
  // It would run outside the sandbox, among files that a confined agent may have written.
  if (confined) return undefined;
  const result = await run(binary, ['create-chat'], { cwd, env }).catch(() => undefined);
  return result?.exitCode === 0 ? CHAT_ID.exec(result.stdout)?.[0] : undefined;
}

export function spawn(services: Services): SpawnRung {
  const store = chatStore(services);
  const events = Object.keys(hookMeanings(services.z));

  return {
    accepts: ['model', 'mode', 'skipPermissions', 'prompt', 'resume', 'args'],
    choices: { mode: ['plan', 'ask'] },
    versionArgs: ['--version'],

    async launch(request) {
      const { sessionDir, version, resume, model, mode, skipPermissions, prompt } = request;
      const folders = foldersOf(request);
      const own = (resume ?? request.anew) ? withoutFlags(request.args, ['--resume'], ['--continue']) : request.args;
      const isChosenByUser = hasFlag(own, ['--resume', '--continue']);
      const id = resume ?? (isChosenByUser ? undefined : await createChat(services.run, request));

      const memory: Memory = request.memory;
      memory.folders = folders;
      delete memory.chat;
      if (id) await store.skipHistory(folders, placeIn(memory, id));

      // A chat keeps its model and mode, so naming them would undo a change made inside.
      const isRestored = resume !== undefined && (await store.has(folders, resume));
      const options = isRestored
        ? withoutFlags(own, ['--model', '--mode'])
        : [...flag('--model', model), ...flag('--mode', mode), ...own];
      const runsHooks = versionAtLeast(version, PLUGIN_HOOKS_SINCE);
      // After the user's arguments, a prompt could become the value of their last flag.
      const typePrompt = prompt !== undefined && (AMBIGUOUS_PROMPT.test(prompt) || (own.length > 0 && !id));
      return {
        args: [
          ...(runsHooks ? ['--plugin-dir', path.join(sessionDir, PLUGIN_DIR)] : []),
          ...(skipPermissions ? ['--force'] : []),
          ...options,
          ...flag('--resume', id),
          ...(prompt === undefined || typePrompt ? [] : [prompt]),
        ],
        files: runsHooks
          ? { ...pluginFiles(PLUGIN_DIR, events, request.tools !== undefined), ...toolFiles(request) }
          : {},
        conversationId: id,
        typePrompt,
        skipsPermissions: skipPermissions || hasFlag(own, ['--force', '-f', '--yolo']),
        notices: [
          ...(hasFlag(options, ['--model']) ? ['Cursor saves this model as your default.'] : []),
          ...(runsHooks ? [] : [`Cursor names its tools from ${PLUGIN_HOOKS_SINCE} on. Update it to see them.`]),
        ],
      };
    },
  };
}
