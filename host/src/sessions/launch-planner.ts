import fs from 'node:fs';
import path from 'node:path';
import { BelayError, type Environment, type Lacks, type Launch, type LaunchRequest, type Preset } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Address } from '../access';
import { isWithin, writePrivateFile } from '../base';
import type { EnvironmentReading } from '../environment';
import { Home, Installation } from '../home';
import { Kernel, type LoadedPlugin } from '../kernel';
import { toolServerIn } from '../mcp';
import { findExecutables } from '../processes';
import { layoutOf } from '../projects';
import { Providers, versionProblem } from '../providers';
import { hookScriptPath, Spool } from '../reports';
import { Settings } from '../settings';
import { checkOptions, type Wishes } from './check-options';
import { CONFINER, type CardCommand, type Confiner } from './confiner';
import { LaunchAccounts } from './launch-accounts';
import type { Preparation } from './prelude';
import type { SessionRecord } from './session-record';

/** Linux refuses a longer argument, and the failure would only show as an agent that exits at once. */
const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;

export interface LaunchOrder {
  session: Pick<SessionRecord, 'id' | 'cwd' | 'project' | 'provider' | 'options' | 'memory' | 'facets'>;
  provider: LoadedPlugin;
  wishes: Wishes;
  preset?: Preset;
  preparation: Preparation;
  user: EnvironmentReading;
}

export interface LaunchPlan extends Pick<CardCommand, 'request' | 'ownVariables'> {
  file: string;
  args: readonly string[];
  /** Complete but for the session's token. */
  env: Environment;
  conversationId: string | undefined;
  memory: SessionRecord['memory'];
  /** The first prompt, where it must be typed. */
  promptToType: string | undefined;
  skipsPermissions: boolean;
  notices: readonly string[];
}

/**
 * Where the provider allows it, a prompt is typed instead when it is too long for an argument, or must wait behind a
 * prelude: in the queue it shows, and outlasts a card that is closed before the agent starts.
 */
function carriesPrompt({ provider: { rungs }, wishes, preparation }: LaunchOrder, lacks: Lacks): boolean {
  const isBetterTyped =
    Buffer.byteLength(wishes.prompt ?? '') > MAX_ARGUMENT_BYTES || preparation.prelude !== undefined;
  return rungs.spawn.accepts.includes('prompt') && !lacks.prompt && !(isBetterTyped && rungs.readiness?.read);
}

function withExtraArguments(args: readonly string[], extra: readonly string[]): string[] {
  return args.toSpliced(args.includes('--') ? args.indexOf('--') : args.length, 0, ...extra);
}

function overlay(env: Environment, changes: Launch['env']): Environment {
  return Object.fromEntries(
    Object.entries({ ...env, ...changes }).filter((entry): entry is [string, string] => entry[1] !== null),
  );
}

/** Works out the exact process for a session, and writes the files that it needs. It starts nothing. */
@singleton()
export class LaunchPlanner {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(LaunchAccounts) private readonly accounts: LaunchAccounts,
    @inject(CONFINER) private readonly confiner: Confiner,
    @inject(Settings) private readonly settings: Settings,
    @inject(Address) private readonly address: Address,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  async plan(order: LaunchOrder): Promise<LaunchPlan> {
    const { session, provider, wishes, preset, user, preparation } = order;
    const { id, name } = provider.plugin;
    const missing = (why: string) =>
      new BelayError('binary_missing', [`Cannot start ${name}: ${why}`, user.problem].join(' ').trim());
    const where = { env: user.env, project: session.project, preset };
    const { binary, version, lacks, env: usersEnv } = await this.providers.cli(provider, where);
    checkOptions(provider, lacks, wishes);
    if (!binary) throw missing(this.providers.whyMissing(provider, where));
    const tooOld = versionProblem(provider, version);
    if (tooOld) throw new BelayError('unsupported', `Cannot start ${binary}: ${tooOld}`);
    // A shell that stands in for the card's provider is no part of that provider's account.
    const { env, defaultEnv } =
      id === session.provider
        ? await this.accounts.environmentOf(session, { provider: id, cli: { binary, version, env: usersEnv }, preset })
        : { env: usersEnv };
    const promptInArgv = carriesPrompt(order, lacks);
    const layout = layoutOf(session.cwd);
    const confined = session.options.sandbox === true;

    const sessionDir = this.home.session(session.id);
    fs.mkdirSync(sessionDir, { recursive: true, mode: 0o700 });
    const request: LaunchRequest = {
      ...wishes,
      mainCheckout: layout?.linked ? layout.main : undefined,
      prompt: promptInArgv ? wishes.prompt : undefined,
      args: [
        ...(session.facets?.login ? [] : this.settings.get('providers.*.args', { project: session.project, name: id })),
        ...(preset?.args ?? []),
        ...wishes.args,
      ],
      ...{ sessionId: session.id, sessionDir, cwd: session.cwd, memory: structuredClone(session.memory) },
      ...{ binary, version, env, confined, hookCommand: hookScriptPath(this.home) },
      tools: this.settings.get('relay.tools', { project: session.project })
        ? toolServerIn(this.home, { confined })
        : undefined,
    };
    const made = await this.kernel.hooks.spawn.launch.get(id)?.promise({ args: [] }, request, defaultEnv);
    if (!made)
      throw new BelayError('plugin_failed', `The plugin for ${name} was removed just now. Put it back and try again.`);
    const launch = confined ? await this.confiner.adapt(id, made, request) : made;

    const launchEnv = { ...overlay(env, launch.env), ...preparation.env, ...this.ownVariables(session) };
    const file = launch.command ? findExecutables(launch.command, { PATH: env.PATH, cwd: session.cwd })[0] : binary;
    if (!file) throw missing(`\`${launch.command}\` is not an executable on PATH. Check its name, or give its path.`);
    const args = provider.rungs.spawn.accepts.includes('args')
      ? launch.args
      : withExtraArguments(launch.args, request.args);
    if (args.some((arg) => Buffer.byteLength(arg) > MAX_ARGUMENT_BYTES)) {
      throw new BelayError(
        'too_large',
        'A prompt or argument may hold 128 KB at most. Put the text in a file and name that.',
      );
    }

    this.writeFiles(id, sessionDir, launch.files ?? {});
    return {
      ...{ file, args, env: launchEnv, conversationId: launch.conversationId, memory: request.memory },
      ...{ request, ownVariables: Object.keys(launch.env ?? {}) },
      promptToType: promptInArgv && !launch.typePrompt ? undefined : wishes.prompt,
      skipsPermissions: launch.skipsPermissions ?? wishes.skipPermissions ?? false,
      notices: launch.notices ?? [],
    };
  }

  private ownVariables({ id, cwd, project }: LaunchOrder['session']): Environment {
    return {
      PWD: cwd,
      BELAY_HOME: this.home.root,
      BELAY_URL: this.address.url,
      BELAY_SESSION: id,
      BELAY_BIN: this.installation.bin,
      BELAY_PROJECT_DIR: project,
      BELAY_HOOK: hookScriptPath(this.home),
      BELAY_SPOOL: new Spool(this.home.session(id)).folder,
    };
  }

  private writeFiles(plugin: string, sessionDir: string, files: NonNullable<Launch['files']>): void {
    for (const [name, content] of Object.entries(files)) {
      const file = path.resolve(sessionDir, name);
      if (!isWithin(sessionDir, file)) {
        throw new BelayError(
          'plugin_failed',
          `Plugin ${plugin} failed in spawn: ${name} lies outside the session's folder.`,
        );
      }
      writePrivateFile(file, content);
    }
  }
}
