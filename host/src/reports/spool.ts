import fs from 'node:fs';
import path from 'node:path';
import type { Report } from '@belay/sdk';
import { whenMissing } from '../base';

/** A hook's payload can hold a tool's whole output. */
export const MAX_REPORT_BYTES = 16 * 1024 * 1024;

const REPORT_NAME = /^[^.]+\.(?<event>.*)\.json$/;

export interface SpooledReport {
  name: string;
  /** Tells it from a later report that has the same name. */
  key: string;
  at: number;
}

/** Reads what a script sent. An empty body is a report with an event alone. */
export function parseReport(event: string | undefined, text: string): Report {
  // Trimming also drops the byte order mark that some CLIs put first.
  const json = text.trim();
  try {
    return { event: event || undefined, payload: json === '' ? {} : JSON.parse(json) };
  } catch {
    throw new Error('its payload is not JSON');
  }
}

/** The folder in which one session's reports wait, as `<sender>.<event>.json`, until the host has stored them. */
export class Spool {
  readonly folder: string;

  constructor(sessionDir: string) {
    this.folder = path.join(sessionDir, 'spool');
  }

  /** Starts empty, since what an earlier run left says nothing about a new one. */
  reset(): void {
    fs.rmSync(this.folder, { recursive: true, force: true });
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
  }

  watch(listener: () => void): fs.FSWatcher {
    return fs.watch(this.folder, (_, name) => !name?.startsWith('.') && listener());
  }

  /** Oldest first. */
  list(): SpooledReport[] {
    let names: string[];
    try {
      names = fs.readdirSync(this.folder);
    } catch (error) {
      names = whenMissing([])(error);
    }
    return names
      .filter((name) => REPORT_NAME.test(name))
      .flatMap((name) => {
        const at = fs.lstatSync(path.join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs;
        return at === undefined ? [] : { name, key: `${name}@${at}`, at };
      })
      .sort((a, b) => a.at - b.at || a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  async read({ name }: SpooledReport): Promise<Report> {
    // The session writes here, so an entry may be a link to another file, or a pipe that never ends.
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    const file = await fs.promises.open(path.join(this.folder, name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    try {
      const stats = await file.stat();
      if (!stats.isFile()) throw new Error('it is not a file');
      if (stats.size > MAX_REPORT_BYTES) throw new Error(`it is larger than ${MAX_REPORT_BYTES / 1024 / 1024} MB`);
      return parseReport(REPORT_NAME.exec(name)?.groups?.event, await file.readFile('utf8'));
    } finally {
      await file.close();
    }
  }

  remove({ name }: SpooledReport): void {
    fs.rmSync(path.join(this.folder, name), { recursive: true, force: true });
  }
}
