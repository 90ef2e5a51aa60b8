import { ATTACHMENT_PIECE_BYTES } from '@belay/sdk';
import { call } from '../connection';
import { t } from '../strings';

function toBase64(piece: Blob, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(t('attachments.unreadable', { name })));
    reader.readAsDataURL(piece);
  });
}

interface Wish {
  /** Left out for the first prompt of a session that is still to be opened. */
  session?: string;
  onProgress?: (share: number) => void;
}

/** Stores a file outside every checkout, and gives its path. */
export async function uploadAttachment(file: Blob, { session, onProgress }: Wish = {}): Promise<string> {
  const name = file instanceof File ? file.name : `pasted.${file.type.split('/')[1] ?? ''}`;
  let { upload, path } = await call('attachments.begin', { session, name, bytes: file.size });
  for (let offset = 0; path === null; offset += ATTACHMENT_PIECE_BYTES) {
    onProgress?.(offset / file.size);
    const base64 = await toBase64(file.slice(offset, offset + ATTACHMENT_PIECE_BYTES), name);
    ({ upload, path } = await call('attachments.append', { upload, offset, base64 }));
  }
  return path;
}
