import path from 'node:path';
import { oneLine } from './text';

const MAX_LENGTH = 200;

/** A CLI's title as one short line. Some name a conversation after its folder until they have something better. */
export function realTitle(title: string | undefined, cwd: string | null): string | undefined {
  const line = oneLine(title ?? '');
  return line && line !== cwd && line !== path.basename(cwd ?? '') ? line.slice(0, MAX_LENGTH) : undefined;
}
