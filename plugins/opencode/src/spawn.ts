import { flag, flagValue, hasFlag, withoutFlags, type LaunchRequest, type Services, type SpawnRung } from '@belay/sdk';
import { injectModules, readModules } from './injection';
import type { Memory } from './memory';
import { actsUnasked } from './permissions';

/** Flags as of 1.19.5. */
const CHOOSE_BY_ID = ['--session', '-s'];
const CHOOSE_LATEST = ['--continue', '-c'];
const MODEL = ['--model', '-m'];

/** The parser takes a leading dash for a flag and strips quotes, and a last `@word` opens a list that blocks the send. */
const UNFIT_FOR_ARGV = /^[-"']|(^|\s)@\S*$/;

const withoutConversation = (args: readonly string[]) =>
  withoutFlags(args, [...CHOOSE_BY_ID, '--prompt'], [...CHOOSE_LATEST, '--fork']);

/** A flag given twice reaches opencode as a list, which it cannot read, so Belay's own replaces the user's. */
function newConversation({ model, mode, anew, args }: LaunchRequest): string[] {
  const replaced = [...(model ? MODEL : []), ...(mode ? ['--agent'] : [])];
  const own = withoutFlags(anew ? withoutConversation(args) : args, replaced);
  return [...flag('--model', model), ...flag('--agent', mode), ...own];
}

/** opencode restores agent, model and variant from the last prompt, so naming them would undo a change made inside. */
function existingConversation(id: string, { fork, args }: LaunchRequest): string[] {
  const own = withoutFlags(withoutConversation(args), [...MODEL, '--agent']);
  return ['--session', id, ...(fork ? ['--fork'] : []), ...own];
}

export async function spawn(services: Services): Promise<SpawnRung> {
  const modules = await readModules(services);
  return {
    accepts: ['model', 'effort', 'mode', 'skipPermissions', 'prompt', 'resume', 'fork', 'args'],
    choices: { effort: ['low', 'medium', 'high', 'max'], mode: ['build', 'plan'] },
    versionArgs: ['--version'],

    async launch(request) {
      const { resume, fork, model, effort, prompt, skipPermissions, memory } = request;
      const id = resume ?? fork;
      if (id === undefined && model !== undefined && !/^[^/]+\/./.test(model))
        throw new Error(`opencode names a model as provider/model, not "${model}". \`opencode models\` lists them.`);
      const args = id === undefined ? newConversation(request) : existingConversation(id, request);
      if (prompt !== undefined && hasFlag(args, ['--prompt']))
        throw new Error('opencode takes one first prompt. Leave out the prompt, or `--prompt`.');

      const namesConversation = hasFlag(args, CHOOSE_BY_ID);
      // 1.19.5 drops `--prompt` unless it starts a new conversation.
      const typePrompt = namesConversation || hasFlag(args, CHOOSE_LATEST) || UNFIT_FOR_ARGV.test(prompt ?? '');
      const agent = request.mode ?? flagValue(request.args, ['--agent']);
      const isAuto = args.includes('--auto');
      // Nothing that was noted outlives the process.
      for (const key of Object.keys(memory)) delete memory[key];
      Object.assign(memory, { opening: namesConversation, shown: resume } satisfies Memory);

      const { notices, ...injected } = await injectModules(services.files, request, {
        modules,
        variant: id === undefined ? effort : undefined,
      });
      if (args.includes('--pure'))
        notices.push('With `--pure`, opencode loads no plugins: Belay sees only its screen, and cannot resume it.');
      return {
        ...injected,
        args: [
          ...(skipPermissions && !isAuto ? ['--auto'] : []),
          ...flag('--prompt', typePrompt ? undefined : prompt),
          ...args,
        ],
        conversationId: resume,
        typePrompt,
        skipsPermissions: skipPermissions || isAuto || (await actsUnasked(services.files, request, agent)),
        notices,
      };
    },
  };
}
