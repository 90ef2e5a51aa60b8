import path from 'node:path';
import type { QueueContext, Services } from '@belay/sdk';
import type { Memory } from '../memory';
import { TITLES_FILE } from '../titles';

/** Linux refuses an argument of 128 KB. */
const MAX_MESSAGE_BYTES = 100_000;
const QUEUE_TIMEOUT_MS = 15_000;

/**
 * After `/new` or `/resume`, 0.177.3 tells of the other conversation only at its first prompt, and would run a queued
 * one out of sight in the old. The terminal's title, `name | project`, says at once which is shown.
 */
async function isShown({ files }: Services, home: string, { conversationId, screen }: QueueContext): Promise<boolean> {
  const shown = /^(.+?)(?:…|\.{3})? \| /.exec(screen.title)?.[1];
  const index = (await files.readText(path.join(home, TITLES_FILE))) ?? '';
  const latest = index.split('\n').findLast((line) => line.includes(conversationId));
  return shown !== undefined && latest?.includes(`"thread_name":${JSON.stringify(shown).slice(0, -1)}`) === true;
}

export async function queue(services: Services, text: string, session: QueueContext): Promise<boolean> {
  const { binary, conversationId } = session;
  const { home }: Memory = session.memory;
  if (!home || Buffer.byteLength(text) > MAX_MESSAGE_BYTES || !(await isShown(services, home, session))) return false;
  const args = ['queue', `--thread=${conversationId}`, `--message=${text}`];
  const env = { ...session.env, CODEX_HOME: home };
  // Not in the checkout, whose configuration a confined agent may have written.
  return (await services.run(binary, args, { cwd: home, env, timeoutMs: QUEUE_TIMEOUT_MS })).exitCode === 0;
}
