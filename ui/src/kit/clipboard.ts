import { t } from '../strings';

function refused(cause: unknown): never {
  throw new Error(t('common.clipboardRefused'), { cause });
}

export const copyText = (text: string) => navigator.clipboard.writeText(text).catch(refused);

export const readClipboard = () => navigator.clipboard.readText().catch(refused);

export async function readClipboardImages(): Promise<Blob[]> {
  const items = await navigator.clipboard.read().catch(refused);
  return Promise.all(items.flatMap((item) => (item.types.includes('image/png') ? item.getType('image/png') : [])));
}
