import path from 'node:path';
import { BelayError, type Project } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, expandHome, isWithin, realFolder } from '../base';
import { DATABASE, type Database, type Migration } from '../store';
import { layoutOf } from './repository-layout';

export const projectsMigration: Migration = {
  version: 2,
  sql: `CREATE TABLE projects (
          path TEXT PRIMARY KEY,
          open INTEGER NOT NULL
        ) STRICT`,
};

/** The folders that the user works in, each known by its real path. */
@singleton()
export class Projects {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;

  constructor(@inject(DATABASE) private readonly database: Database) {}

  /** In the order in which they were first added. */
  list(): Project[] {
    return this.database
      .prepare<[], { path: string; open: number }>('SELECT path, open FROM projects ORDER BY rowid')
      .all()
      .map((row) => ({ path: row.path, name: path.basename(row.path) || row.path, open: row.open === 1 }));
  }

  /** Finds a project by any spelling of its path, even after its folder is gone. */
  get(folder: string): Project {
    const projects = this.list();
    const at = (place: string) => projects.find((project) => project.path === place);
    const project = at(path.resolve(expandHome(folder))) ?? at(realFolder(folder));
    if (!project) throw new BelayError('not_found', `${folder} is not a project. \`belay ${folder}\` adds it.`);
    return project;
  }

  /** The project that work in a folder belongs to: the nearest open one in its checkout, else its repository, else itself. */
  rootOf(realPath: string): string {
    const layout = layoutOf(realPath);
    const around = this.list()
      .filter((project) => project.path === realPath || (project.open && isWithin(project.path, realPath)))
      .filter(
        (project) =>
          !layout || (isWithin(layout.checkout ?? layout.main, project.path) && (project.open || !layout.linked)),
      )
      .map((project) => project.path);
    return around.sort((a, b) => b.length - a.length)[0] ?? layout?.main ?? realPath;
  }

  setOpen(realPath: string, open: boolean): Project {
    const { changes } = this.database
      .prepare(
        'INSERT INTO projects VALUES (?, ?) ON CONFLICT DO UPDATE SET open = excluded.open WHERE open != excluded.open',
      )
      .run(realPath, Number(open));
    if (changes > 0) this.changed.emit();
    return this.get(realPath);
  }
}
