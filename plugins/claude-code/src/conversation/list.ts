import path from 'node:path';
import { storedTranscripts, type Account, type Services } from '@belay/sdk';
import { homeOf } from '../home';

/** Sub-agents' transcripts lie a level deeper, or in older versions beside the others with a prefix. */
const TRANSCRIPT = /^(?!agent-)(.+)\.jsonl$/;

export const list =
  ({ files }: Services) =>
  async (account: Account, wanted?: string) => {
    const projects = path.join(homeOf(account), 'projects');
    const transcriptsIn = async (folder: string) =>
      (await files.list(folder)).flatMap((name) => {
        const id = TRANSCRIPT.exec(name)?.[1];
        return id && id === (wanted ?? id) ? { id, file: path.join(folder, name) } : [];
      });
    const found = await Promise.all(
      (await files.list(projects)).map((name) => transcriptsIn(path.join(projects, name))),
    );
    return storedTranscripts(files, found.flat());
  };
