import { inject, singleton } from 'tsyringe';
import { realFolder } from '../base';
import type { Handlers } from '../operations';
import { Projects } from '../projects';
import { describeSettings } from './setting-keys';
import { Settings } from './settings';

@singleton()
export class SettingOperations {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  readonly handlers = {
    'settings.describe': describeSettings,
    'settings.list': ({ project }) => this.settings.list(this.scope(project)),
    'settings.get': ({ key, project }) => this.settings.entry(key, this.scope(project)),
    'settings.set': ({ key, value, project }) => {
      this.settings.set(key, value, this.scope(project));
      return this.settings.entry(key, this.scope(project));
    },
    'settings.unset': ({ key, project }) => {
      this.settings.unset(key, this.scope(project));
      return this.settings.entry(key, this.scope(project));
    },
  } satisfies Handlers;

  /** The project that a session opened in this folder would belong to. */
  private scope(folder: string | undefined): string | undefined {
    return folder === undefined ? undefined : this.projects.rootOf(realFolder(folder));
  }
}
