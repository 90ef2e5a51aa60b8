import { messageOf, type FileDiff } from '@belay/sdk';
import { useRef, useState } from 'react';
import { versionOf, type Content, type DiffFile } from './diff-file';

export type Load<File> = (file: File, ignoreWhitespace: boolean) => Promise<FileDiff>;

/** Few, so that what a quick scroll passed over does not hold up what it stopped at. */
const CONCURRENT_LOADS = 4;

async function contentOf<File extends DiffFile>(
  load: Load<File>,
  file: File,
  ignoreWhitespace: boolean,
): Promise<Content<File>> {
  try {
    const diff = await load(file, ignoreWhitespace);
    const { before = '', after = '' } = diff.text ?? {};
    const sources = {
      before: { path: file.oldPath ?? file.path, text: before },
      after: { path: file.path, text: after },
    };
    return { file, ignoreWhitespace, diff, sources };
  } catch (error) {
    return { file, ignoreWhitespace, error: messageOf(error) };
  }
}

/** The contents of the files that have been in sight, by path. An old one stays until its successor has come. */
export function useContents<File extends DiffFile>(load: Load<File>, ignoreWhitespace: boolean) {
  const [contents, setContents] = useState<ReadonlyMap<string, Content<File>>>(new Map());
  const loading = useRef(new Set<string>());

  const isCurrent = (file: File) => {
    const content = contents.get(file.path);
    if (content?.ignoreWhitespace !== ignoreWhitespace) return false;
    // A failure is tried again with each new list.
    return content.error ? content.file === file : versionOf(content.file) === versionOf(file);
  };

  const reload = (file: File) => {
    loading.current.add(file.path);
    void contentOf(load, file, ignoreWhitespace).then((content) => {
      loading.current.delete(file.path);
      setContents((known) => new Map(known).set(file.path, content));
    });
  };

  /** Called after each drawing, and so again once a load has made room. */
  const want = (files: File[]) => {
    const missing = files.filter((file) => !isCurrent(file) && !loading.current.has(file.path));
    missing.slice(0, Math.max(0, CONCURRENT_LOADS - loading.current.size)).forEach(reload);
  };

  return { contents, want, reload };
}
