import type { FileChange, FileDiff } from '@belay/sdk';
import type { Source } from '../code';

/** What the viewer needs to know of a file before it has its content. */
export interface DiffFile extends FileChange {
  generated: boolean;
  reviewed: boolean;
}

export type Side = 'before' | 'after';

/** A file as it was when its content was asked for. */
export interface Content<File extends DiffFile = DiffFile> {
  file: File;
  ignoreWhitespace: boolean;
  diff?: FileDiff;
  sources?: Record<Side, Source>;
  error?: string;
}

export const versionOf = ({ before, after }: DiffFile) => `${before?.mode} ${before?.id} ${after?.mode} ${after?.id}`;
