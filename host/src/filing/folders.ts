import { randomUUID } from 'node:crypto';
import { BelayError, freshColor, type CardFolder, type FolderColor } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { Sessions } from '../sessions';
import { FolderTable } from './folder-table';

/** Agents make folders too, and one in a loop must not bury the sidebar. */
const MAX_FOLDERS = 100;

const spelling = (name: string) => name.normalize().toLowerCase();

/** The sidebar's folders. Which one holds a card is stored with that session. */
@singleton()
export class Folders {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;

  constructor(
    @inject(FolderTable) private readonly table: FolderTable,
    @inject(Sessions) private readonly sessions: Sessions,
  ) {}

  list(): CardFolder[] {
    return this.table.all().sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  /** By id, or by name in any case. */
  find(reference: string): CardFolder | undefined {
    const all = this.table.all();
    return all.find(({ id }) => id === reference) ?? all.find(({ name }) => spelling(name) === spelling(reference));
  }

  get(reference: string): CardFolder {
    const folder = this.find(reference);
    if (folder) return folder;
    throw new BelayError('not_found', `There is no folder "${reference}". \`belay folder list\` shows them.`);
  }

  sessionsIn({ id }: CardFolder): string[] {
    return this.sessions.all().flatMap((record) => (record.facets?.filedIn === id ? record.id : []));
  }

  add(name: string, color?: FolderColor): CardFolder {
    const all = this.table.all();
    if (all.length >= MAX_FOLDERS)
      throw new BelayError('invalid_input', `There are ${MAX_FOLDERS} folders already. Use one, or remove one.`);
    return this.save({ id: randomUUID(), name, color: color ?? freshColor(all) });
  }

  save(folder: CardFolder): CardFolder {
    const namesake = this.find(folder.name);
    if (namesake && namesake.id !== folder.id)
      throw new BelayError('invalid_input', `There is a folder "${namesake.name}" already. Choose another name.`);
    this.table.save(folder);
    this.changed.emit();
    return folder;
  }

  /** The cards leave first, so that a crash midway strands none in a folder that is gone. */
  remove(folder: CardFolder): void {
    for (const id of this.sessionsIn(folder)) this.sessions.setFacets(id, { filedIn: null });
    this.table.remove(folder.id);
    this.changed.emit();
  }
}
