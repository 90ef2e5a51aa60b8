import fs from 'node:fs';

/** A user may leave a file blank on purpose. Belay's own are told by this time, which any write replaces. */
const MARK = new Date(1000);

/** Makes a file that only holds a place. It fails where there is one already. */
export function writeBlankFile(file: string): void {
  fs.writeFileSync(file, /\.jsonc?$/.test(file) ? '{}\n' : '', { flag: 'wx', mode: 0o600 });
  fs.utimesSync(file, MARK, MARK);
}

/** Whether `writeBlankFile` made it. The size counts too, since Nix gives all of its files the same time. */
export const isBlankFile = (stats: fs.Stats): boolean =>
  stats.isFile() && stats.mtimeMs === MARK.getTime() && stats.size <= 3;
