import path from 'node:path';
import { messageOf, type PluginEntry } from '@belay/sdk';
import { inject, singleton, type DependencyContainer } from 'tsyringe';
import { Emitter, oneLine, SerialQueue } from '../base';
import { Home, Installation } from '../home';
import { LOG, type Log } from '../log';
import { createHooks, type Hooks } from './hooks';
import { loadPlugin, type LoadedPlugin } from './load-plugin';
import { findSources, type PluginSource } from './plugin-sources';
import { tapRungs } from './tap-rungs';

/** The container whose children the plugins get. */
export const ROOT_CONTAINER = Symbol('RootContainer');

interface Attempt {
  source: PluginSource;
  loaded?: LoadedPlugin;
  error?: string;
}

/** Owns the plugins and the hook table that they are tapped onto. */
@singleton()
export class Kernel {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;

  /** Replaced whole when the plugins change, so take it from here for each call. */
  hooks: Hooks = createHooks();
  plugins: ReadonlyMap<string, LoadedPlugin> = new Map();
  entries: readonly PluginEntry[] = [];

  private attempts: Attempt[] = [];
  private readonly refreshes = new SerialQueue();

  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
    @inject(LOG) private readonly log: Log,
    @inject(ROOT_CONTAINER) private readonly container: DependencyContainer,
  ) {}

  /** The folders in which a change may mean another set of plugins. */
  get droppedInFolders(): string[] {
    const sources = this.attempts.map(({ source }) => source).filter(({ origin }) => origin === 'dropped-in');
    return [
      this.home.plugins,
      ...sources.flatMap((each) => ('entry' in each ? [each.path, path.dirname(each.entry)] : each.path)),
    ];
  }

  /** Brings the plugins in line with the disk. One whose content is unchanged is left as it is. */
  refresh(): Promise<void> {
    return this.refreshes.run(async () => {
      const before = this.attempts;
      // Built-in plugins are read once: an upgrade replaces them under a host that is still the old one.
      const builtIn = before.map(({ source }) => source).filter(({ origin }) => origin === 'built-in');
      const sources = [
        ...(builtIn.length > 0 ? builtIn : findSources(this.installation.plugins, 'built-in')),
        ...findSources(this.home.plugins, 'dropped-in'),
      ];
      const known = new Map(before.map((attempt) => [JSON.stringify(attempt.source), attempt]));
      const after = await Promise.all(
        sources.map(async (source) => known.get(JSON.stringify(source)) ?? this.attempt(source)),
      );
      if (after.length === before.length && after.every((attempt) => before.includes(attempt))) return;

      this.install(after);
      for (const attempt of before) if (!after.includes(attempt)) attempt.loaded?.unload();
      this.changed.emit();
    });
  }

  /** Loads one plugin from anywhere without adding it to the table, as a check does. */
  loadApart(source: PluginSource): Promise<LoadedPlugin> {
    return loadPlugin(source, this.container);
  }

  private async attempt(source: PluginSource): Promise<Attempt> {
    try {
      return { source, loaded: await loadPlugin(source, this.container) };
    } catch (error) {
      this.log.warn({ err: error, path: source.path }, 'a plugin did not load');
      return { source, error: oneLine(messageOf(error)) };
    }
  }

  private install(attempts: Attempt[]): void {
    const hooks = createHooks();
    const plugins = new Map<string, LoadedPlugin>();
    this.entries = attempts.map(({ source, loaded, error = null }) => {
      if (!loaded) return { id: path.parse(source.path).name, path: source.path, error };
      const { id } = loaded.plugin;
      const holder = plugins.get(id);
      if (holder) {
        return {
          id,
          path: source.path,
          error: `A ${holder.origin} plugin already has the id "${id}". Give this one another.`,
        };
      }
      plugins.set(id, loaded);
      tapRungs(hooks, loaded);
      return { id, path: source.path, error: null };
    });
    this.attempts = attempts;
    this.hooks = hooks;
    this.plugins = plugins;
  }
}
