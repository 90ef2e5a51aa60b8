import path from 'node:path';
import type { InstalledCli } from '@belay/sdk';

/** An account, or a launch, whose arguments can move the folder. */
export type Place = Pick<InstalledCli, 'env'> & { args?: readonly string[] };

/** Where agy keeps its settings and conversations. */
export function storeOf({ env, args = [] }: Place): string {
  const root = args.findLast((argument) => argument.startsWith('--gemini_dir='))?.replace(/^.*?=/, '');
  return path.join(root ?? path.join(env.HOME ?? '', '.gemini'), 'antigravity-cli');
}

export const summariesOf = (store: string): string => path.join(store, 'conversation_summaries.db');

/** Its sibling `transcript.jsonl` cuts long fields (1.5.10). */
export const transcriptOf = (store: string, id: string): string =>
  path.join(store, 'brain', id, '.system_generated/logs/transcript_full.jsonl');
