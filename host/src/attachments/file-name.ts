import path from 'node:path';

/** At four bytes a character, a name of this length still fits every file system. */
const MAX_STEM_LENGTH = 50;
const MAX_EXTENSION_LENGTH = 10;

const plain = (text: string, maxLength: number) =>
  [...text.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-')]
    .slice(0, maxLength)
    .join('')
    .replace(/^[-.]+|[-.]+$/g, '');

/** A name that needs no quoting and leads nowhere else. It keeps its extension, by which agents know an image. */
export function storedName(given: string): string {
  const { name, ext } = path.parse(given.normalize());
  return [plain(name, MAX_STEM_LENGTH) || 'file', plain(ext.slice(1), MAX_EXTENSION_LENGTH)].filter(Boolean).join('.');
}
