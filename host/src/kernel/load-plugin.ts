import { pathToFileURL } from 'node:url';
import type { Plugin, PluginFailure, Provider, Rungs } from '@belay/sdk';
import type { DependencyContainer } from 'tsyringe';
import { Installation } from '../home';
import { Guard } from './guard';
import { guardRungs } from './guard-rungs';
import { PLUGIN_PLACE, PluginServices } from './plugin-services';
import { asPlugin, rungsSchema } from './plugin-shape';
import { folderOf, readSource, type PluginSource } from './plugin-sources';
import { probeImport } from './probe-plugin';

const SETUP_DEADLINE_MS = 5000;

export interface LoadedPlugin {
  plugin: Plugin;
  /** Behind the guard. */
  rungs: Rungs;
  origin: Provider['source'];
  /** By hook, since this load. */
  failures: ReadonlyMap<string, PluginFailure>;
  unload(): void;
}

/** Imports a plugin and runs its `setup`. A failure rejects with a message for the plugin's author. */
export async function loadPlugin(source: PluginSource, root: DependencyContainer): Promise<LoadedPlugin> {
  if ('error' in source) throw new Error(source.error);
  // Node caches a module by its URL for good, so each content gets its own.
  const url = `${pathToFileURL(source.entry).href}?${source.hash}`;
  if (source.origin === 'dropped-in') {
    await probeImport(root.resolve(Installation).pluginProbe, url);
    const now = readSource(source.path, source.origin);
    if (!('hash' in now) || now.hash !== source.hash) throw new Error('It changed while it was loading.');
  }
  const plugin = asPlugin(((await import(url)) as { default?: unknown }).default);

  const container = root
    .createChildContainer()
    .register(PLUGIN_PLACE, { useValue: { id: plugin.id, folder: folderOf(source) } });
  const unload = () => void container.dispose();
  const guard = new Guard(plugin.id);
  try {
    const services = container.resolve(PluginServices).forSetup();
    const rungs = await guard.async('setup', rungsSchema, SETUP_DEADLINE_MS, () => plugin.setup(services));
    return { plugin, rungs: guardRungs(rungs, guard), origin: source.origin, failures: guard.failures, unload };
  } catch (error) {
    unload();
    throw error;
  }
}
