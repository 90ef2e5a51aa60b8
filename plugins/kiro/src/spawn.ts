import path from 'node:path';
import { flag, hasFlag, versionAtLeast, withoutFlags } from '@belay/sdk';
import type { Launch, LaunchRequest, Services, SpawnRung } from '@belay/sdk';
import { homeOf } from './home';
import { HOOK_VARIABLE } from './hooks';
import type { Engine, Memory } from './memory';
import { hookedAgents } from './v2-agents';
import { logIn, v3Store } from './v3-store';

const AGENTS_DIR = 'kiro-agents';
const V3_DEFAULT_SINCE = '3.0.0';
const TRUST_ALL = ['--trust-all-tools', '-a'];

/** A conversation stays with the engine that began it, whatever an update or the arguments have made the default. */
function engineFor({ resume, args, version }: LaunchRequest): Engine {
  if (resume) return resume.startsWith('sess_') ? 'v3' : 'v2';
  const chosen = args.flatMap((argument, at) => {
    if (argument === '--agent-engine') return args[at + 1] ?? '';
    return /^--(?:agent-engine=(.*)|(v[23]))$/.exec(argument)?.slice(1).join('') ?? [];
  });
  const engine = chosen.at(-1) ?? (versionAtLeast(version, V3_DEFAULT_SINCE) ? 'v3' : 'v2');
  if (engine === 'v2' || engine === 'v3') return engine;
  throw new Error(`Belay cannot follow Kiro's engine "${engine}". Give --agent-engine v2 or v3, or leave it out.`);
}

export function spawn(services: Services): SpawnRung {
  const { files } = services;
  const v3 = v3Store(services);

  /** Whether a conversation is on disk. A V3 log is then followed from its present end. */
  async function reopen(id: string, store: string, memory: Memory): Promise<boolean> {
    if (memory.engine === 'v2') return files.exists(path.join(store, 'cli', `${id}.json`));
    const folder = await v3.folderOf(store, id);
    if (folder) memory.place = { id, folder, offset: (await files.stat(logIn(folder)))?.size ?? 0, writing: {} };
    return folder !== undefined;
  }

  /** V3 ignores this variable, and has no other way to get hooks for one launch. */
  async function v2Hooks(request: LaunchRequest): Promise<Pick<Launch, 'env' | 'files'>> {
    const { env, cwd, sessionDir } = request;
    const folders = env.KIRO_AGENT_CONFIG_DIR
      ? [path.resolve(cwd, env.KIRO_AGENT_CONFIG_DIR)]
      : [path.join(homeOf(request), 'agents'), path.join(cwd, '.kiro/agents')];
    const agents = await hookedAgents(services, folders, request.tools);
    return {
      env: { KIRO_AGENT_CONFIG_DIR: path.join(sessionDir, AGENTS_DIR) },
      files: Object.fromEntries([...agents].map(([name, text]) => [`${AGENTS_DIR}/${name}`, text])),
    };
  }

  return {
    accepts: ['model', 'effort', 'skipPermissions', 'resume', 'args'],
    versionArgs: ['--version'],

    async launch(request) {
      const { resume, model, effort, skipPermissions, hookCommand } = request;
      const engine = engineFor(request);
      const store = path.join(homeOf(request), 'sessions');
      for (const note of Object.keys(request.memory)) delete request.memory[note];
      const memory: Memory = Object.assign(request.memory, { engine, store });
      const isRestored = resume !== undefined && (await reopen(resume, store, memory));

      // Kiro aborts on a flag that is given twice.
      const unpinned = withoutFlags(request.args, ['--agent-engine'], ['--v2', '--v3', ...TRUST_ALL]);
      const own = (resume ?? request.anew) ? withoutFlags(unpinned, ['--resume-id'], ['--resume']) : unpinned;
      const chosen = (name: string, value: string | undefined) => (hasFlag(own, [name]) ? [] : flag(name, value));
      const skipsPermissions = skipPermissions || hasFlag(request.args, TRUST_ALL);
      const hooks = engine === 'v2' ? await v2Hooks(request) : {};
      return {
        args: [
          ...['chat', '--agent-engine', engine],
          ...(skipsPermissions ? ['--trust-all-tools'] : []),
          ...chosen('--effort', effort),
          // A conversation gets its model back, so naming one would undo a change made inside.
          ...(isRestored
            ? ['--resume-id', resume, ...withoutFlags(own, ['--model'])]
            : [...chosen('--model', model), ...own]),
        ],
        env: { ...hooks.env, [HOOK_VARIABLE]: hookCommand, KIRO_NO_PROGRAM_STATUS: null },
        files: hooks.files,
        skipsPermissions,
        notices: resume && !isRestored ? [`Kiro has not saved conversation ${resume}, so this is a new one.`] : [],
      };
    },
  };
}
