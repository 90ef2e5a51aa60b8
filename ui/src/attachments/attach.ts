import { messageOf, pathWord } from '@belay/sdk';
import { create } from 'zustand';
import { call } from '../connection';
import { reportFailure, toast } from '../kit';
import { t } from '../strings';
import { workspace } from '../workspace';
import { uploadAttachment } from './upload';

/** By session: how much of the file that is on its way has arrived, from 0 to 1. */
export const useProgress = create<Partial<Record<string, number>>>(() => ({}));

/** One file after another, so that their paths arrive in the order in which they were given. */
let last = Promise.resolve();

async function attachOne(session: string, file: Blob): Promise<void> {
  const onProgress = (share?: number) => useProgress.setState({ [session]: share });
  const path = await uploadAttachment(file, { session, onProgress }).finally(onProgress);
  const gap = workspace().sessions.get(session)?.draft ? ' ' : '';
  await call('terminals.insert', { session, text: `${gap}${pathWord(path)} ` }).catch((error: unknown) =>
    toast(t('attachments.notPasted', { path, reason: messageOf(error) })),
  );
}

/** Stores files and pastes their paths at a session's prompt, unsent. Each is a paste of its own, as agents expect. */
export function attach(session: string, files: Iterable<Blob>): void {
  for (const file of files) last = last.then(() => attachOne(session, file)).catch(reportFailure);
}
