import fs from 'node:fs';
import type { Services } from '@belay/sdk';
import { inject, Lifecycle, scoped, type Disposable } from 'tsyringe';
import { z } from 'zod';
import { Home } from '../home';
import { LOG, type Log } from '../log';
import { runProgram } from '../processes';
import { queryForeignDatabase } from '../store';
import { pluginFiles } from './plugin-files';
import { pluginHttp } from './plugin-http';

export const PLUGIN_PLACE = Symbol('PluginPlace');

/** Lives in one plugin's child container. Disposing that container ends whatever the plugin still runs. */
@scoped(Lifecycle.ContainerScoped)
export class PluginServices implements Disposable {
  private readonly unloaded = new AbortController();

  constructor(
    @inject(PLUGIN_PLACE) private readonly place: { id: string; folder: string },
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** A plain object, so that nothing of the host can be reached through it. */
  forSetup(): Services {
    const log = this.log.child({ plugin: this.place.id });
    const dataDir = this.home.pluginData(this.place.id);
    const { signal } = this.unloaded;
    return {
      run: (command, args, options) => runProgram(command, args, { ...options, signal }),
      files: pluginFiles,
      http: pluginHttp,
      query: queryForeignDatabase,
      pluginDir: this.place.folder,
      log: { info: (message) => log.info(message), warn: (message) => log.warn(message) },
      clock: { now: () => Date.now() },
      z,
      get dataDir() {
        fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
        return dataDir;
      },
    };
  }

  dispose(): void {
    this.unloaded.abort();
  }
}
