import fs from 'node:fs';
import path from 'node:path';

export function isCheckout(folder: string): boolean {
  return fs.existsSync(path.join(folder, '.git'));
}

/** The top of the checkout that a folder lies in. */
export function checkoutOf(folder: string): string | undefined {
  if (isCheckout(folder)) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? undefined : checkoutOf(parent);
}
