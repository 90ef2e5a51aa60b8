import fs from 'node:fs';
import path from 'node:path';
import type { Home } from './home';

const PREFIX = 'database-';

/** Makes a folder that no earlier damaged database has used. */
export function folderForDamagedDatabase(home: Home): string {
  fs.mkdirSync(home.setAside, { recursive: true, mode: 0o700 });
  return fs.mkdtempSync(path.join(home.setAside, `${PREFIX}${new Date().toISOString().slice(0, 10)}-`));
}

/** The folders of those that were set aside. Each is named to the user until they move or delete it. */
export function damagedDatabases(home: Home): string[] {
  const names = fs.existsSync(home.setAside) ? fs.readdirSync(home.setAside) : [];
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => path.join(home.setAside, name));
}

export const describeDamagedDatabase = (folder: string) =>
  `A damaged database was set aside in ${folder}, and an empty one took its place. ` +
  'Restore a backup as docs/upkeep.md describes, or remove that folder to go on without it.';
