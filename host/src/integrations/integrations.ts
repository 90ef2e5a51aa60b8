import fs from 'node:fs';
import { BelayError, type ConfigEntry, type InstalledCli } from '@belay/sdk';
import type { IntegrationPreview, IntegrationState } from '@belay/sdk';
import { structuredPatch } from 'diff';
import { inject, singleton } from 'tsyringe';
import { z } from 'zod';
import { readTextIfPresent, writePrivateFile } from '../base';
import { Home } from '../home';
import { Kernel, type LoadedPlugin } from '../kernel';
import { toolServerIn } from '../mcp';
import { hookScriptPath } from '../reports';
import { removeEmptyFolders, writeAll, type ConfigChange } from './config-files';
import { digestOf, planFor, receiptSchema, type Plan, type Receipt } from './plan';

function diffOf({ path, before, after }: ConfigChange): string {
  return structuredPatch(path, path, before ?? '', after ?? '', '', '', { context: 3 })
    .hunks.flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines.map((line) => line.replace(/\r$/, '')),
    ])
    .join('\n');
}

function previewOf(provider: string, { changes, notices }: Plan): IntegrationPreview {
  const files = changes.map((change) => ({ ...change, diff: diffOf(change) }));
  return { provider, files, notices, digest: digestOf(changes) };
}

/** The only place where Belay writes to the user's own configuration. It keeps a receipt for each file. */
@singleton()
export class Integrations {
  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Kernel) private readonly kernel: Kernel,
  ) {}

  /** What a provider wants in the user's files for this copy of its CLI. */
  async entriesFor({ plugin }: LoadedPlugin, cli: InstalledCli): Promise<readonly ConfigEntry[]> {
    const request = { ...cli, hookCommand: hookScriptPath(this.home), tools: toolServerIn(this.home) };
    return (await this.kernel.hooks.integration.entries.get(plugin.id)?.promise(request)) ?? [];
  }

  /** Null where there is nothing to add or remove. What cannot be read counts as not installed; a preview says why. */
  async state(loaded: LoadedPlugin, cli: InstalledCli | undefined): Promise<IntegrationState | null> {
    const { plugin, rungs } = loaded;
    if (!rungs.integration) return null;
    const removable = this.isOnRecord(plugin.id);
    const state = { summary: rungs.integration.summary, installed: false, removable };
    try {
      const entries = cli ? await this.entriesFor(loaded, cli) : [];
      if (entries.length === 0) return removable ? state : null;
      return { ...state, installed: planFor(entries, this.receipts(plugin.id)).changes.length === 0 };
    } catch {
      return state;
    }
  }

  isOnRecord(provider: string): boolean {
    return fs.existsSync(this.home.integration(provider));
  }

  /** With no entries, this is the removal. */
  preview(provider: string, entries: readonly ConfigEntry[]): IntegrationPreview {
    return previewOf(provider, planFor(entries, this.receipts(provider)));
  }

  /** Synchronous from the last look at the files to the last write, so that two calls cannot interleave. */
  commit(provider: string, entries: readonly ConfigEntry[], digest: string): IntegrationPreview {
    const earlier = this.receipts(provider);
    const plan = planFor(entries, earlier);
    const preview = previewOf(provider, plan);
    if (preview.digest !== digest) {
      throw new BelayError('wrong_state', 'The change is no longer the one that was shown. Look at it again.');
    }
    // On record first, so that whatever a crash leaves in the files can still be removed.
    const leaving = earlier.filter(({ file }) => !plan.receipts.some((receipt) => receipt.file === file));
    this.record(provider, [...leaving, ...plan.receipts]);
    try {
      writeAll(plan.changes);
    } catch (error) {
      this.record(provider, earlier);
      throw error;
    }
    removeEmptyFolders(leaving.flatMap(({ createdFolders }) => createdFolders));
    this.record(provider, plan.receipts);
    return preview;
  }

  private receipts(provider: string): Receipt[] {
    const file = this.home.integration(provider);
    try {
      return z.array(receiptSchema).parse(JSON.parse(readTextIfPresent(file) ?? '[]'));
    } catch (cause) {
      const message = `${file}, the record of what Belay added, is damaged. Delete it, and remove those entries by hand.`;
      throw new BelayError('broken_install', message, { cause });
    }
  }

  private record(provider: string, receipts: readonly Receipt[]): void {
    const file = this.home.integration(provider);
    if (receipts.length > 0) writePrivateFile(file, JSON.stringify(receipts, null, 2));
    else fs.rmSync(file, { force: true });
  }
}
