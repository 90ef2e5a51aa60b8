import path from 'node:path';
import { flag, hasFlag, parseJson, versionAtLeast, withoutFlags } from '@belay/sdk';
import type { Launch, LaunchRequest, Services, SpawnRung } from '@belay/sdk';
import { storeOf, transcriptOf } from './home';
import { HOOK_VARIABLE, SETTINGS_SINCE } from './hooks';
import type { Memory } from './memory';

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
export const SETTINGS_FILE = 'agy-settings.json';
const SKIP_PERMISSIONS = '--dangerously-skip-permissions';

/** The title command hears of the conversation, and unlike a status line it takes no row from the user. */
const SETTINGS = { title: { type: 'command', command: '"$BELAY_HOOK" title' }, showFeedbackSurvey: false };

const namesEffort = (model: string | undefined) => EFFORTS.some((level) => model?.endsWith(`-${level}`));

/** agy restores neither model nor effort (1.1.25), so a resume names them again: the latest, not the first. */
function withModel({ model, effort }: LaunchRequest, own: readonly string[], { chosenInside }: Memory): string[] {
  if (chosenInside) {
    const { id, effort: level } = chosenInside;
    const others = withoutFlags(own, ['--model', '--effort']);
    return ['--model', id, ...flag('--effort', namesEffort(id) ? undefined : level), ...others];
  }
  if (effort && namesEffort(model))
    throw new Error(`The model ${model} names its own effort. Leave out the effort, or choose another model.`);
  return [...flag('--model', model), ...flag('--effort', effort), ...own];
}

export function spawn({ files, run, z }: Services): SpawnRung {
  async function takesSettings({ binary, version, env, args }: LaunchRequest): Promise<boolean> {
    // A second `--settings` would replace the user's.
    if (hasFlag(args, ['--settings'])) return false;
    if (versionAtLeast(version, SETTINGS_SINCE)) return true;
    const help = await run(binary, ['--help'], { env }).catch(() => undefined);
    return /-settings\b/.test(`${help?.stdout} ${help?.stderr}`);
  }

  /** The list in `--settings` replaces the user's (1.5.2), so theirs is given again. */
  async function allowingTools(request: LaunchRequest): Promise<object | undefined> {
    const schema = z.object({ permissions: z.looseObject({ allow: z.array(z.string()).optional() }).optional() });
    const text = await files.readText(path.join(storeOf(request), 'settings.json'));
    const saved = parseJson(text ?? '{}', schema);
    if (!saved || !request.tools) return undefined;
    return { ...saved.permissions, allow: [...(saved.permissions?.allow ?? []), `mcp(${request.tools.name}/*)`] };
  }

  /** How this launch tells which conversation it is in: by the title command, or else by its log and any hooks. */
  async function reporting(request: LaunchRequest, memory: Memory): Promise<Launch> {
    const { sessionDir, hookCommand, args } = request;
    if (await takesSettings(request)) {
      return {
        args: ['--settings', path.join(sessionDir, SETTINGS_FILE)],
        files: { [SETTINGS_FILE]: JSON.stringify({ ...SETTINGS, permissions: await allowingTools(request) }) },
      };
    }
    const name = 'agy.log';
    memory.log = { file: path.join(sessionDir, name), offset: 0 };
    return {
      args: hasFlag(args, ['--log-file']) ? [] : ['--log-file', memory.log.file],
      env: { [HOOK_VARIABLE]: hookCommand },
      files: { [name]: '' },
    };
  }

  return {
    accepts: ['model', 'effort', 'mode', 'skipPermissions', 'resume', 'args'],
    choices: { effort: EFFORTS, mode: ['accept-edits', 'auto', 'plan'] },
    versionArgs: ['--version'],

    async launch(request) {
      const { resume, mode, skipPermissions } = request;
      const store = storeOf(request);
      const memory: Memory = request.memory;
      for (const note of Object.keys(memory)) if (!resume || note !== 'chosenInside') delete request.memory[note];
      memory.store = store;

      // With an id that it does not know, agy only warns and begins a new conversation.
      const isSaved = resume !== undefined && (await files.exists(path.join(store, 'conversations', `${resume}.db`)));
      if (isSaved)
        memory.place = { id: resume, offset: (await files.stat(transcriptOf(store, resume)))?.size ?? 0, writing: [] };
      const own =
        (resume ?? request.anew)
          ? withoutFlags(request.args, ['--conversation', '-i', '--prompt-interactive'], ['-c'])
          : request.args;
      const reports = await reporting(request, memory);
      return {
        args: [
          ...reports.args,
          ...(isSaved ? [`--conversation=${resume}`] : []),
          ...flag('--mode', mode),
          ...(skipPermissions ? [SKIP_PERMISSIONS] : []),
          ...withModel(request, own, memory),
        ],
        // Brief reports would make the trust question look like any permission.
        env: { ...reports.env, AGY_CLI_OSC7501: 'on', AGY_CLI_OSC7501_MESSAGES: null },
        files: reports.files,
        skipsPermissions: skipPermissions || own.includes(SKIP_PERMISSIONS),
        notices: resume && !isSaved ? [`Antigravity has not saved conversation ${resume}, so this is a new one.`] : [],
      };
    },
  };
}
