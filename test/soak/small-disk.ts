import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const MEGABYTES = 32;

/** A tmpfs that only this process and its children see. */
export class SmallDisk {
  static get isPossible() {
    const outer = process.env.SOAK_OUTER_MOUNTS;
    return outer !== undefined && outer !== fs.readlinkSync('/proc/self/ns/mnt');
  }

  constructor(folder) {
    if (!SmallDisk.isPossible) throw new Error('The soak has no mount namespace of its own');
    this.folder = folder;
    this.filler = path.join(folder, 'filler');
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m,mode=700`, 'soak', folder]);
  }

  /** Takes all that is free just now. */
  fill() {
    try {
      fs.appendFileSync(this.filler, Buffer.alloc(MEGABYTES * 1024 * 1024));
    } catch (error) {
      if (error.code === 'ENOSPC') return;
      throw error;
    }
    throw new Error(`${this.folder} did not fill up`);
  }

  free() {
    fs.rmSync(this.filler, { force: true });
  }

  unmount() {
    execFileSync('umount', ['--lazy', this.folder]);
  }
}
