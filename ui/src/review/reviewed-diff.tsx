import type { ReviewFile, ScopedDiff } from '@belay/sdk';
import { Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { call } from '../connection';
import { DiffView, type LineNote, type LineSelection } from '../diff';
import { Button, IconButton, reportFailure } from '../kit';
import { t } from '../strings';
import { mark, rangesOf, revertLines, unmark } from './actions';
import { CommentCard } from './comment-card';
import { FileActions } from './file-actions';
import { Placeholder } from './placeholder';
import { SelectionBar } from './selection-bar';
import { chooseScope, useFocusWanted, type ScopeName } from './view-state';

interface Props {
  checkout: string;
  name: ScopeName;
  diff: ScopedDiff;
}

function NothingChanged({ name }: { name: ScopeName }) {
  return (
    <Placeholder title={t(`review.empty.${name}`)} help={t(`review.emptyHelp.${name}`)}>
      {(name === 'uncommitted' || name === 'unreviewed') && (
        <Button onClick={() => chooseScope('branch')}>{t('review.showBranch')}</Button>
      )}
    </Placeholder>
  );
}

/** The diff viewer, joined to a checkout: its contents, its comments, and what can be done to its lines. */
export function ReviewedDiff({ checkout, name, diff: { files, comments } }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [selection, setSelection] = useState<LineSelection<ReviewFile>>();
  const focusWanted = useFocusWanted();
  useEffect(() => {
    if (focusWanted) scroller.current?.focus();
    useFocusWanted.setState(false);
  }, [focusWanted]);

  const notes = useMemo(
    () =>
      comments.flatMap(({ shownAt, ...comment }): LineNote | [] => {
        const { id, path, side } = comment;
        return shownAt
          ? { id, path, side, line: shownAt, content: <CommentCard checkout={checkout} comment={comment} /> }
          : [];
      }),
    [comments, checkout],
  );
  const toggleReviewed = (file: ReviewFile) => {
    const marking =
      file.reviewed && name !== 'unreviewed'
        ? unmark(checkout, [file])
        : mark(checkout, [file], { quiet: name !== 'unreviewed' });
    marking.catch(reportFailure);
  };
  const endSelection = () => {
    setSelection(undefined);
    scroller.current?.focus({ preventScroll: true });
  };

  if (files.length === 0 && !selection) return <NothingChanged name={name} />;
  return (
    <>
      <DiffView
        scroller={scroller}
        files={files}
        load={({ path, before, after }, ignoreWhitespace) =>
          call('review.file', { path: checkout, file: { path, before, after }, ignoreWhitespace })
        }
        notes={notes}
        selection={selection}
        onSelect={setSelection}
        onToggleReviewed={toggleReviewed}
        fileActions={(file) => (
          <FileActions checkout={checkout} file={file} onToggleReviewed={() => toggleReviewed(file)} />
        )}
        hunkAction={(content, edit) => (
          <IconButton
            icon={Undo2}
            label={t('revert.hunk')}
            onClick={() => void revertLines(checkout, content, rangesOf(edit)).catch(reportFailure)}
          />
        )}
      />
      {selection && <SelectionBar checkout={checkout} selection={selection} onDone={endSelection} />}
    </>
  );
}
