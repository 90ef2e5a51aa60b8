import path from 'node:path';

/** As far as git looks. */
const BINARY_SNIFF_BYTES = 8000;

const IMAGE_TYPES = new Map([
  ['.avif', 'image/avif'],
  ['.bmp', 'image/bmp'],
  ['.gif', 'image/gif'],
  ['.ico', 'image/x-icon'],
  ['.jpeg', 'image/jpeg'],
  ['.jpg', 'image/jpeg'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.webp', 'image/webp'],
]);

export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, BINARY_SNIFF_BYTES).includes(0);

/** The media type of an image that a browser can show, by the file's ending. */
export const imageTypeOf = (file: string): string | undefined => IMAGE_TYPES.get(path.extname(file).toLowerCase());
