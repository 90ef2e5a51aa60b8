import fs from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BelayError, messageOf, type Branch, type BranchRequest } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Scan } from '../../scanning';
import type { Source } from '../orders';
import { Stores } from './stores';

/** The whole file or none, and never in place of another. */
async function write({ file, lines }: NonNullable<Branch['transcript']>, scan: Scan): Promise<void> {
  async function* withNewlines() {
    for await (const line of lines) {
      yield `${line}\n`;
      await scan.pause();
    }
  }
  await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  const handle = await fs.open(file, 'wx', 0o600);
  try {
    await pipeline(withNewlines(), handle.createWriteStream());
  } catch (cause) {
    await fs.rm(file, { force: true });
    throw new BelayError('plugin_failed', `The conversation could not be copied: ${messageOf(cause)}`, { cause });
  }
}

/** Has a provider copy a conversation, or its start. */
@singleton()
export class Brancher {
  constructor(@inject(Stores) private readonly stores: Stores) {}

  async branch(
    order: Source & Omit<BranchRequest, 'conversation'>,
    scan: Scan,
  ): Promise<{ id: string; file?: string }> {
    const { account, conversationId, before, cwd, memory } = order;
    const conversation = await this.stores.find(order);
    const rung = this.stores.rungOf(account.provider);
    const made = conversation && (await rung.branch?.({ conversation, before, cwd, memory }, account));
    if (!made) throw new BelayError('not_found', `There is no transcript of ${conversationId} to copy.`);
    if (made.transcript) await write(made.transcript, scan);
    return { id: made.id, file: made.transcript?.file };
  }
}
