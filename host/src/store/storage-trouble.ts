import { BelayError, codeOf } from '@belay/sdk';

/** Puts a full disk or a locked database into words. Nothing for any other failure. */
export function storageTrouble(cause: unknown): BelayError | undefined {
  const code = codeOf(cause) ?? '';
  const refuse = (message: string) => new BelayError('storage_unavailable', message, { cause });
  if (/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)$/.test(code))
    return refuse('The disk is full, so this was not stored. Make room and try again; agents keep running.');
  if (code.startsWith('SQLITE_BUSY'))
    return refuse("Another program has locked Belay's database, so this was not stored. Close it and try again.");
  return undefined;
}
