import { createHash } from 'node:crypto';
import path from 'node:path';
import type { LaunchRequest } from '@belay/sdk';

/** Chats and transcripts are both filed by working folder, each in its own way and under its own root (2026.11.13). */
export interface Folders {
  chats: string;
  transcripts: string;
}

type Place = Pick<LaunchRequest, 'env' | 'cwd'>;

/** Where Cursor keeps an account's settings and chats. */
export function homeOf({ env, cwd = '/' }: Pick<Place, 'env'> & Partial<Place>): string {
  const usual = env.XDG_CONFIG_HOME ? path.join(env.XDG_CONFIG_HOME, 'cursor') : path.join(env.HOME ?? '', '.cursor');
  return path.resolve(cwd, env.CURSOR_CONFIG_DIR || usual);
}

/** Where it keeps a working folder's transcripts and its trust marker. */
export function projectDataOf({ env, cwd }: Place): string {
  const slug = cwd.replace(/[^A-Za-z0-9]+/g, '-').replace(/^-|-$/g, '');
  return path.resolve(cwd, env.CURSOR_DATA_DIR || path.join(env.HOME ?? '', '.cursor'), 'projects', slug);
}

export const foldersOf = (place: Place): Folders => ({
  chats: path.join(homeOf(place), 'chats', createHash('md5').update(place.cwd).digest('hex')),
  transcripts: path.join(projectDataOf(place), 'agent-transcripts'),
});

export const transcriptOf = ({ transcripts }: Folders, id: string): string => path.join(transcripts, id, `${id}.jsonl`);
