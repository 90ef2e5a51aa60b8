import { inject, singleton } from 'tsyringe';
import { realFolder } from '../base';
import type { Handlers } from '../operations';
import { browse } from './browse';
import { Projects } from './projects';

/** `projects.close` is with the sessions, since closing a project is mostly closing those. */
@singleton()
export class ProjectOperations {
  constructor(@inject(Projects) private readonly projects: Projects) {}

  readonly handlers = {
    'projects.list': () => this.projects.list(),
    'projects.add': ({ path }) => this.projects.setOpen(realFolder(path), true),
    'projects.browse': ({ path, hidden }) => browse(path, { hidden }),
  } satisfies Handlers;
}
