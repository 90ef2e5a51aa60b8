import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readTextIfPresent, writePrivateFile } from '../base';
import type { Home } from '../home';
import { isFree, pickFreePort } from './local-ports';

/** What this computer remembers of another machine. */
export interface MachineRecord {
  /** Where its window is served here. A browser keeps a token for each port, so no two machines share one. */
  port: number;
  /** Names the tunnel, so that a window's links reach the computer that the window is on. */
  tunnel: string;
  /** The control socket of the latest connection, which may have ended. */
  control: string;
}

function read(file: string): MachineRecord | undefined {
  try {
    return JSON.parse(readTextIfPresent(file) ?? '') as MachineRecord;
  } catch {
    return undefined;
  }
}

/** The record of one machine, among those of the others in `BELAY_HOME/machines`. */
export class MachineRecords {
  private readonly folder: string;
  private readonly file: string;

  /** `identity` is all that decides which Belay is reached. */
  constructor(home: Home, identity: unknown) {
    const name = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
    this.folder = path.join(home.root, 'machines');
    this.file = path.join(this.folder, `${name}.json`);
  }

  find(): MachineRecord | undefined {
    return read(this.file);
  }

  /** Keeps the machine's port and tunnel if it can, so that a window left open comes back to life. */
  async draft(control: string): Promise<MachineRecord> {
    const kept = this.find();
    const port = kept && (await isFree(kept.port)) ? kept.port : await pickFreePort(this.allPorts());
    return { port, tunnel: kept?.tunnel ?? randomUUID(), control };
  }

  save(record: MachineRecord): void {
    writePrivateFile(this.file, JSON.stringify(record));
  }

  private allPorts(): number[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names.flatMap((name) => read(path.join(this.folder, name))?.port ?? []);
  }
}
