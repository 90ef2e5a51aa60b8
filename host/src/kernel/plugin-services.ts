import fs from 'node:fs';
import type { Services } from '@belay/sdk';
import { inject, Lifecycle, scoped, type Disposable } from 'tsyringe';
import { z } from 'zod';
import { whenMissing } from '../base';
import { Home } from '../home';
import { LOG, type Log } from '../log';
import { runProgram } from '../processes';

export const PLUGIN_ID = Symbol('PluginId');

/** Lives in one plugin's child container. Disposing that container ends whatever the plugin still runs. */
@scoped(Lifecycle.ContainerScoped)
export class PluginServices implements Disposable {
  private readonly unloaded = new AbortController();

  constructor(
    @inject(PLUGIN_ID) private readonly id: string,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** A plain object, so that nothing of the host can be reached through it. */
  forSetup(): Services {
    const log = this.log.child({ plugin: this.id });
    const dataDir = this.home.pluginData(this.id);
    const { signal } = this.unloaded;
    return {
      run: (command, args, options) => runProgram(command, args, { ...options, signal }),
      files: {
        exists: (file) => fs.promises.access(file).then(() => true, whenMissing(false)),
        readText: (file) => fs.promises.readFile(file, 'utf8').catch(whenMissing(undefined)),
        list: (folder) => fs.promises.readdir(folder).catch(whenMissing([])),
      },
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
