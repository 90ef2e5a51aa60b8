import type { Pull } from '@belay/sdk';
import { Check } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { Answered, call, useQuery } from '../connection';
import { DiffView, placeOfLines, type DiffFile, type LineNote, type LineSelection } from '../diff';
import { Button, IconButton, onEscape } from '../kit';
import { t } from '../strings';
import { Composer } from './composer';
import styles from './pulls.module.css';
import { Thread } from './remarks';

interface Props {
  project: string;
  pull: Pull;
}

/** It stands below the list, so scrolling never takes it away. */
function LineComment({ project, pull, selection, onDone }: Props & { selection: LineSelection; onDone: () => void }) {
  const file = selection.content.file.path;
  const lines = placeOfLines(selection.lines);
  const place = `${file}:${[...new Set([lines.first, lines.last])].join('–')}`;
  const send = (body: string) =>
    call('pulls.commentOnLines', { project, id: pull.id, head: pull.head, file, ...lines, body }).then(onDone);
  return (
    <div className={styles.lineComment} onKeyDown={onEscape(onDone)}>
      <Composer
        autoFocus
        rows={2}
        draft={`${pull.url} lines`}
        label={t('pulls.commentOn', { place })}
        ways={[{ label: t('pulls.comment'), send }]}
      >
        <Button onClick={onDone}>{t('common.close')}</Button>
      </Composer>
    </div>
  );
}

/** The diff viewer, joined to a pull request at one head: its files, its threads, and a comment on lines. */
export function PullDiff({ project, pull }: Props) {
  const { number, head, baseCommit, threads } = pull;
  const query = useQuery('pulls.diff', { project, number, head, baseCommit });
  const scroller = useRef<HTMLDivElement>(null);
  const [selection, setSelection] = useState<LineSelection>();
  const [viewed, setViewed] = useState<readonly string[]>([]);
  const files = useMemo(
    () => query.data?.map((file): DiffFile => ({ ...file, reviewed: viewed.includes(file.path) })),
    [query.data, viewed],
  );
  const notes = useMemo(
    () =>
      threads.flatMap((thread): LineNote | [] => {
        const { id, path, side, line } = thread;
        return line === null ? [] : { id, path, side, line, content: <Thread project={project} thread={thread} /> };
      }),
    [threads, project],
  );
  const toggleViewed = ({ path, reviewed }: DiffFile) =>
    setViewed(reviewed ? viewed.filter((each) => each !== path) : [...viewed, path]);
  const endSelection = () => {
    setSelection(undefined);
    scroller.current?.focus({ preventScroll: true });
  };

  if (files?.length === 0) return <p className={styles.empty}>{t('pulls.noFiles')}</p>;
  return (
    <>
      <Answered query={{ data: files, error: query.error }}>
        {(listed) => (
          <DiffView
            scroller={scroller}
            files={listed}
            load={({ path, before, after }, ignoreWhitespace) =>
              call('pulls.file', { project, file: { path, before, after }, ignoreWhitespace })
            }
            notes={notes}
            selection={selection}
            onSelect={setSelection}
            onToggleReviewed={toggleViewed}
            fileActions={(file) => (
              <IconButton
                icon={Check}
                label={t('pulls.viewed')}
                aria-pressed={file.reviewed}
                onClick={() => toggleViewed(file)}
              />
            )}
            hunkAction={() => null}
          />
        )}
      </Answered>
      {query.error && <Button onClick={query.refresh}>{t('common.retry')}</Button>}
      {selection && <LineComment project={project} pull={pull} selection={selection} onDone={endSelection} />}
    </>
  );
}
