import fs from 'node:fs';
import { messageOf, type Skimming, type SkippedUsage } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { FollowedFiles, type Scan } from '../scanning';
import { DATABASE, type Database } from '../store';
import { Ledger } from './ledger';
import type { ScannedAccount, Unread } from './scans';

type Memory = Record<string, unknown>;

/** Takes what is new in each provider's files through its plugin and into the ledger. */
@singleton()
export class Sources {
  private readonly files: FollowedFiles;

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Ledger) private readonly ledger: Ledger,
    @inject(DATABASE) database: Database,
  ) {
    this.files = new FollowedFiles(database, 'usage');
  }

  async findUnread(accounts: readonly ScannedAccount[], scan: Scan, conversationId?: string) {
    const problems = new Set<string>();
    const listed = await Promise.all(
      accounts.map(async ({ provider, ...account }) => {
        const listing = this.kernel.hooks.usage.sources.get(provider)?.promise(account, conversationId);
        const sources = await listing?.catch((error: unknown) => void problems.add(messageOf(error)));
        return { provider, profile: account.profile, sources: sources ?? [] };
      }),
    );

    const seen = new Map<string, Unread | undefined>();
    for (const { provider, profile, sources } of listed) {
      const skimming = this.skimmingOf(provider);
      for (const source of sources) {
        const earlier = seen.get(source.path);
        if (earlier && earlier.profile !== profile) earlier.shared = true;
        if (seen.has(source.path)) continue;
        const bytes = this.files.unread(source.path, { polled: !source.markers, skimming });
        const { shared = false } = source;
        seen.set(source.path, bytes === undefined ? undefined : { provider, profile, shared, source, bytes });
      }
      await scan.pause();
    }
    return { unread: [...seen.values()].filter((each) => each !== undefined), problems: [...problems] };
  }

  async read(unread: readonly Unread[], scan: Scan): Promise<void> {
    const progress = { done: 0, total: unread.reduce((sum, { bytes }) => sum + bytes, 0) };
    for (const each of unread) {
      const end = progress.done + each.bytes;
      await this.readOne(each, scan, (bytes) => {
        progress.done = Math.min(end, progress.done + bytes);
        scan.report(progress);
      });
      progress.done = end;
    }
    this.files.flush();
  }

  /** Of the files that are still there. */
  skipped(): SkippedUsage[] {
    const isThere = (file: string) => fs.existsSync(file) || this.files.unread(file) !== undefined;
    return this.files.skipped().filter(({ path }) => isThere(path));
  }

  private skimmingOf(provider: string): Skimming | undefined {
    return this.kernel.plugins.get(provider)?.rungs.usage?.skimming;
  }

  private readOne(unread: Unread, scan: Scan, onBytes: (bytes: number) => void): Promise<void> {
    const { provider, source } = unread;
    const skimming = this.skimmingOf(provider);
    let bornAt: number | undefined;
    const digest = async (records: unknown[], memory: Memory = {}) => {
      const { path, markers } = source;
      // A database is older than what is copied into it, so there a response stays where it was first seen.
      bornAt ??= markers ? Math.round(fs.statSync(path).birthtimeMs) : 0;
      const origin = { ...unread, bornAt };
      const ask = () => this.kernel.hooks.usage.read.get(provider)?.promise({ source, records, memory });
      const reading = (markers && records.length === 0 ? undefined : await ask()) ?? {};
      return { state: memory, unknown: reading.unknown, more: reading.more, ...this.ledger.prepare(origin, reading) };
    };
    return source.markers
      ? this.files.follow<Memory>(source.path, scan, { markers: source.markers, skimming, digest, onBytes })
      : this.files.poll<Memory>(source.path, scan, (memory) => digest([], memory));
  }
}
