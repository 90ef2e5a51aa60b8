import { GIT_MODES, type FileChange, type FileDiff, type FileVersion } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { imageTypeOf, isBinary } from '../base';
import { Blobs, goneError, MAX_TEXT_BYTES } from './blobs';
import { decodeText } from './lines';

const MAX_IMAGE_BYTES = 20 * 1024 * 1024;

/** A submodule's commit lies in another repository. */
const blobOf = (version: FileVersion) => (version?.mode === GIT_MODES.submodule ? undefined : version?.id);

/**
 * What there is to show of one changed file. All of it comes from git's objects and none from the checkout, so a link
 * shows as its target's name and is never followed.
 */
@singleton()
export class FileDiffs {
  constructor(@inject(Blobs) private readonly blobs: Blobs) {}

  async of(
    cwd: string,
    file: Pick<FileChange, 'path' | 'before' | 'after'>,
    ignoreWhitespace: boolean,
  ): Promise<FileDiff> {
    const ids = { before: blobOf(file.before), after: blobOf(file.after) };
    const sizes = await this.blobs.sizesOf(
      cwd,
      Object.values(ids).flatMap((id) => id ?? []),
    );
    const sizeOf = (id: string | undefined) => {
      if (id && !sizes.has(id)) throw goneError();
      return sizes.get(id ?? '') ?? null;
    };
    const bytes = { before: sizeOf(ids.before), after: sizeOf(ids.after) };
    const largest = Math.max(0, ...sizes.values());
    const isLink = [file.before, file.after].some((version) => version?.mode === GIT_MODES.link);
    const imageType = isLink ? undefined : imageTypeOf(file.path);
    const limit = imageType ? MAX_IMAGE_BYTES : MAX_TEXT_BYTES;
    if (largest > limit) return { bytes, text: null, images: null, limit };

    const [before, after] = await Promise.all([this.blobs.read(cwd, ids.before), this.blobs.read(cwd, ids.after)]);
    const urlOf = (content: Buffer) =>
      content.length ? `data:${imageType};base64,${content.toString('base64')}` : null;
    const images = imageType ? { before: urlOf(before), after: urlOf(after) } : null;
    if (largest > MAX_TEXT_BYTES || isBinary(before) || isBinary(after))
      return { bytes, text: null, images, limit: null };
    const edits = [...(await this.blobs.edits(cwd, { ...ids, ignoreWhitespace }))];
    return { bytes, text: { before: decodeText(before), after: decodeText(after), edits }, images, limit: null };
  }
}
