import fs from 'node:fs';
import { readTextIfPresent, writePrivateFile } from '../base';
import type { Home } from './home';

/** How a command finds the running host. A host that was killed leaves its record behind. */
export interface HostRecord {
  pid: number;
  url: string;
  /** Of the installation, as the host found it at its start. The first release wrote none of the three. */
  version?: string;
  build?: string;
  stamp?: string;
}

export function writeHostRecord(home: Home, record: HostRecord): void {
  writePrivateFile(home.hostRecord, JSON.stringify(record));
}

export function removeHostRecord(home: Home): void {
  fs.rmSync(home.hostRecord, { force: true });
}

export function readHostRecord(home: Home): HostRecord | undefined {
  try {
    return JSON.parse(readTextIfPresent(home.hostRecord) ?? '') as HostRecord;
  } catch {
    return undefined;
  }
}
