import path from 'node:path';
import type { Home } from '../home';

export const attachmentRoot = (home: Home) => path.join(home.root, 'attachments');

/** For files that are attached before there is a session. Several sessions may start with one prompt. */
export const firstPromptFolder = (home: Home) => path.join(attachmentRoot(home), 'first');

export const sessionFolder = (home: Home, sessionId: string) => path.join(attachmentRoot(home), sessionId);

/** What a confined session has to be able to read. They may not exist yet. */
export function attachmentFolders(home: Home, sessionId: string): string[] {
  return [sessionFolder(home, sessionId), firstPromptFolder(home)];
}
