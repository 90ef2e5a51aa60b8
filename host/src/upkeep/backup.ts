import fs from 'node:fs';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { isMissing, isWithin, realFolder } from '../base';
import type { Home } from '../home';
import { copyDatabase, copyForRestoring, damageIn } from '../store';
import { writeArchive } from './archive';
import { isData } from './home-entries';

/** A profile may hold a CLI's own database, which is written meanwhile just as Belay's is. */
const isLiveDatabase = (file: string) => fs.existsSync(`${file}-wal`) && !damageIn(file);

/** Links are kept as links, since a profile's lead to the user's own files. Sockets and pipes are passed over. */
function copyEntry(from: string, to: string, { asItIs }: { asItIs: boolean }): void {
  try {
    const stats = fs.lstatSync(from);
    if (stats.isSymbolicLink()) return fs.symlinkSync(fs.readlinkSync(from), to);
    if (stats.isDirectory()) {
      fs.mkdirSync(to, { mode: stats.mode | 0o700 });
      for (const name of fs.readdirSync(from).sort()) copyEntry(path.join(from, name), path.join(to, name), { asItIs });
    } else if (stats.isFile()) {
      const [, owner] = /^(.+)-(?:wal|shm)$/.exec(from) ?? [];
      if (!asItIs && owner && isLiveDatabase(owner)) return;
      if (!asItIs && isLiveDatabase(from)) copyDatabase(from, to);
      else fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    }
  } catch (error) {
    // The host and the agents go on deleting what they are done with.
    if (!isMissing(error)) throw error;
  }
}

/** Needs no host, and holds up none that runs. */
export async function backUp(home: Home, file: string): Promise<void> {
  if (!fs.existsSync(home.database))
    throw new BelayError('not_found', `${home.root} holds no data yet. Set BELAY_HOME to the home that you mean.`);
  if (isWithin(realFolder(home.root), realFolder(path.dirname(file))))
    throw new BelayError('invalid_input', `A backup in ${home.root} would be lost with it. Choose another folder.`);
  const damage = damageIn(home.database);
  if (damage) {
    const message = `${home.database} is damaged (${damage}), so no backup was made. Restore an earlier one.`;
    throw new BelayError('broken_install', message);
  }
  await writeArchive(file, (folder) => {
    // First, so that each file that it names is there to be copied, unless it has been deleted since.
    copyForRestoring(home.database, path.join(folder, path.basename(home.database)));
    for (const name of fs.readdirSync(home.root).filter(isData)) {
      const entry = path.join(home.root, name);
      if (entry === home.database || !fs.existsSync(entry)) continue;
      // These two hold users' files, byte for byte.
      const asItIs = entry === home.attic || entry === home.setAside;
      copyEntry(fs.realpathSync(entry), path.join(folder, name), { asItIs });
    }
  });
}
