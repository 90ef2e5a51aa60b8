import { useMemo, useState } from 'react';
import type { LineNote, Span } from './body-rows';
import { versionOf, type Content, type DiffFile } from './diff-file';
import type { Section } from './rows';

const LARGE_DIFF_LINES = 1500;

/** What the reader did to one file. A fold holds until the file is marked as reviewed, or no longer is. */
interface Handling {
  fold?: { folded: boolean; reviewed: boolean };
  revealed?: readonly Span[];
}

interface Input<File extends DiffFile> {
  files: readonly File[];
  contents: ReadonlyMap<string, Content<File>>;
  notes: readonly LineNote[];
  /** Stays as it is, even if it leaves the list. */
  held: Content<File> | undefined;
}

function reasonToFold(file: DiffFile, isOpen: boolean): Section['foldReason'] {
  if (isOpen || file.reviewed) return undefined;
  if (file.generated) return 'diff.folded.generated';
  return file.added + file.removed > LARGE_DIFF_LINES ? 'diff.folded.large' : undefined;
}

function withHeld<File extends DiffFile>(files: readonly File[], held: File | undefined): readonly File[] {
  if (!held || files.some(({ path }) => path === held.path)) return files;
  const after = files.findLastIndex(({ path }) => path < held.path) + 1;
  return files.toSpliced(after, 0, held);
}

/** Each file by its path, with whether it is folded and how much of its context shows. */
export function useSections<File extends DiffFile>({ files, contents, notes, held }: Input<File>) {
  const [handlings, setHandlings] = useState<ReadonlyMap<string, Handling>>(new Map());
  const handle = (path: string, change: (handling: Handling) => Handling) =>
    setHandlings((all) => new Map(all).set(path, { ...all.get(path), ...change(all.get(path) ?? {}) }));

  const sections = useMemo(() => {
    const sectionOf = (listed: File): Section<File> => {
      const { path, reviewed } = listed;
      const { fold, revealed = [] } = handlings.get(path) ?? {};
      const known = held?.file.path === path ? held : contents.get(path);
      const chosen = fold?.reviewed === reviewed ? fold.folded : undefined;
      const foldReason = reasonToFold(listed, known !== undefined || chosen !== undefined);
      const folded = chosen ?? (reviewed || foldReason !== undefined);
      const content = folded ? undefined : known;
      const file = content && versionOf(content.file) !== versionOf(listed) ? content.file : listed;
      return { file, listed, content, folded, foldReason, revealed, notes: notes.filter((note) => note.path === path) };
    };
    return new Map(withHeld(files, held?.file).map((file) => [file.path, sectionOf(file)]));
  }, [files, contents, notes, held, handlings]);

  return {
    sections,
    toggleFold: ({ listed: { path, reviewed }, folded }: Section) =>
      handle(path, () => ({ fold: { folded: !folded, reviewed } })),
    reveal: (path: string, span: Span) => handle(path, ({ revealed = [] }) => ({ revealed: [...revealed, span] })),
  };
}
