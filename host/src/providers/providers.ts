import fs from 'node:fs';
import { BelayError, type Environment, type Preset, type Provider } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, expandHome, SerialQueue } from '../base';
import { UserEnvironment } from '../environment';
import { Integrations } from '../integrations';
import { Kernel, RUNG_NAMES, type LoadedPlugin } from '../kernel';
import { findExecutables } from '../processes';
import { Settings } from '../settings';
import { acceptedOptions, capabilitiesOf, versionProblem } from './capabilities';
import { CliInspector, type CliFacts } from './cli-inspector';

/** The user's environment, and the project and preset whose settings apply. */
export interface Surroundings {
  env: Environment;
  project?: string;
  preset?: Preset;
}

/** A provider's CLI as it would be run. */
export interface LocatedCli extends CliFacts {
  binary: string | undefined;
  /** With the user's settings for this provider added. */
  env: Environment;
}

export const isAgent = ({ plugin }: LoadedPlugin) => plugin.agent ?? true;

/** The loaded plugins, each joined with the CLI that it stands for on this machine. */
@singleton()
export class Providers {
  private readonly changed = new Emitter<Provider[]>();
  readonly onChanged = this.changed.listen;
  /** What the last search found. */
  known: Provider[] | null = null;
  private readonly searches = new SerialQueue();

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Settings) private readonly settings: Settings,
    @inject(CliInspector) private readonly inspector: CliInspector,
    @inject(Integrations) private readonly integrations: Integrations,
  ) {}

  start(): void {
    this.kernel.onChanged(() => void this.search());
    this.settings.onChanged((key) => key.startsWith('providers.') && void this.search());
    void this.search();
  }

  /** Looks for every CLI again. Agents come first. */
  search(): Promise<Provider[]> {
    return this.searches.run(async () => {
      const { env } = await this.environment.read();
      this.known = await Promise.all(this.inOrder().map((loaded) => this.describe(loaded, { env })));
      this.changed.emit(this.known);
      return this.known;
    });
  }

  get(id: string): LoadedPlugin {
    const loaded = this.kernel.plugins.get(id);
    if (loaded) return loaded;
    const failed = this.kernel.entries.find((entry) => entry.id === id);
    if (failed) throw new BelayError('plugin_failed', `The plugin ${failed.path} did not load. ${failed.error}`);
    throw new BelayError(
      'not_found',
      `There is no provider "${id}". Choose one of: ${[...this.kernel.plugins.keys()].join(', ')}.`,
    );
  }

  /** The user's choice, else the first agent that is installed, else a shell. */
  default(where: Surroundings): LoadedPlugin {
    const chosen = this.settings.get('sessions.defaultProvider', where);
    if (chosen) return this.get(chosen);
    return (
      this.inOrder().find((loaded) => isAgent(loaded) && this.locate(loaded, where).copies.length > 0) ?? this.shell()
    );
  }

  shell(): LoadedPlugin {
    const shell = this.inOrder().find((loaded) => !isAgent(loaded));
    if (!shell) throw new BelayError('plugin_failed', 'No shell plugin is loaded. `belay plugin list` shows why.');
    return shell;
  }

  async cli(loaded: LoadedPlugin, where: Surroundings): Promise<LocatedCli> {
    const {
      copies: [binary],
      env,
    } = this.locate(loaded, where);
    return {
      binary,
      env,
      ...(binary ? await this.inspector.inspect(loaded, binary, env) : { version: undefined, lacks: {} }),
    };
  }

  /** Why `cli` found no binary, and what to do about it. */
  whyMissing({ plugin }: LoadedPlugin, { project, preset }: Surroundings): string {
    if (preset?.path) return `${preset.path} is not an executable file. Correct the path in the preset.`;
    const key = `providers.${plugin.id}.path`;
    const configured = this.settings.get('providers.*.path', { project, name: plugin.id });
    if (configured) return `${configured} is not an executable file. Correct it with \`belay config set ${key} PATH\`.`;
    const how = plugin.install?.command ? ` (\`${plugin.install.command}\`)` : '';
    return `\`${plugin.binaries[0]}\` is not on PATH. Install it${how}, or run \`belay config set ${key} PATH\`.`;
  }

  private inOrder(): LoadedPlugin[] {
    return [...this.kernel.plugins.values()].sort((a, b) => Number(isAgent(b)) - Number(isAgent(a)));
  }

  /** Every distinct copy of the CLI, the one that would run first. */
  private locate({ plugin }: LoadedPlugin, { env: userEnv, project, preset }: Surroundings) {
    const where = { project, name: plugin.id };
    const env: Environment = {
      ...userEnv,
      ...this.settings.get('sessions.env', where),
      ...this.settings.get('providers.*.env', where),
      ...preset?.env,
    };
    const find = (command: string) => findExecutables(command, { PATH: env.PATH, cwd: project });
    const onPath = plugin.binaries
      .flatMap((name) => (name.startsWith('$') ? env[name.slice(1)] || [] : name))
      .flatMap(find);
    const configured = preset?.path || this.settings.get('providers.*.path', where);
    const chosen = configured ? find(expandHome(configured)) : [];
    const found = configured && chosen.length === 0 ? [] : [...chosen, ...onPath];
    const targets = found.map((file) => fs.realpathSync(file));
    return { copies: found.filter((_, index) => targets.indexOf(targets[index] ?? '') === index), env };
  }

  private async describe(loaded: LoadedPlugin, where: Surroundings): Promise<Provider> {
    const { plugin, rungs, origin } = loaded;
    const { binary, version, lacks, env } = await this.cli(loaded, where);
    // Another shell is another program, and no copy of this one.
    const others = isAgent(loaded) ? this.locate(loaded, where).copies.slice(1) : [];
    const otherCopies = others.map(async (path) => ({
      path,
      version: (await this.inspector.inspect(loaded, path, env)).version ?? null,
    }));
    const { model, effort, mode } = rungs.spawn.choices ?? {};
    return {
      id: plugin.id,
      name: plugin.name,
      source: origin,
      path: binary ?? null,
      version: version ?? null,
      otherCopies: await Promise.all(otherCopies),
      problem: versionProblem(loaded, version) ?? null,
      testedVersions: [...(plugin.versions?.tested ?? [])],
      rungs: RUNG_NAMES.filter((name) => rungs[name]),
      capabilities: capabilitiesOf(loaded, lacks),
      agent: isAgent(loaded),
      accepts: acceptedOptions(loaded, lacks),
      choices: { model: model?.slice(), effort: effort?.slice(), mode: mode?.slice() },
      integration: await this.integrations.state(loaded, binary ? { binary, version, env } : undefined),
      install: plugin.install ?? null,
    };
  }
}
