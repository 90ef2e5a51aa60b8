import type { ReviewFile } from '@belay/sdk';
import { Undo2, X } from 'lucide-react';
import { call } from '../connection';
import { placeOfLines, type LineSelection } from '../diff';
import { Button, ErrorNote, IconButton, onEscape, TextArea, useAction } from '../kit';
import { t } from '../strings';
import { revertLines } from './actions';
import { LinePlace } from './comment-card';
import styles from './comments.module.css';
import { useDraft } from './view-state';

type Lines = LineSelection['lines'];

function rangesIn(lines: Lines, kind: 'added' | 'removed'): [number, number][] {
  const ranges: [number, number][] = [];
  for (const line of lines.filter((each) => each.kind === kind)) {
    const [number, range] = [line.after ?? line.before ?? 0, ranges.at(-1)];
    if (range?.[1] === number - 1) range[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

interface Props {
  checkout: string;
  selection: LineSelection<ReviewFile>;
  onDone: () => void;
}

/** What can be done with the selected lines. It stands below the list, so scrolling never takes a draft away. */
export function SelectionBar({ checkout, selection: { content, lines }, onDone }: Props) {
  const [text, setText] = useDraft(checkout);
  const { pending, error, run } = useAction();
  const { file } = content;
  const place = placeOfLines(lines);
  const changed = lines.filter(({ kind }) => kind !== 'context').length;

  const comment = async () => {
    await call('review.comment', { path: checkout, file: file.path, blob: file[place.side]?.id ?? '', ...place, text });
    setText('');
    onDone();
  };
  const revert = () =>
    revertLines(checkout, content, { added: rangesIn(lines, 'added'), removed: rangesIn(lines, 'removed') }).then(
      onDone,
    );

  return (
    <form
      className={styles.selection}
      aria-label={t('comments.selection')}
      onKeyDown={onEscape(onDone)}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) run(comment);
      }}
    >
      <header>
        <LinePlace path={file.path} {...place} />
        <IconButton icon={X} label={t('comments.deselect')} hint="Esc" onClick={onDone} />
      </header>
      <TextArea
        autoFocus
        rows={2}
        aria-label={t('comments.comment')}
        placeholder={t('comments.placeholder')}
        value={text}
        onValue={setText}
      />
      {error && <ErrorNote text={error} />}
      <footer>
        {changed > 0 && (
          <Button icon={Undo2} onClick={() => run(revert)}>
            {t('revert.lines', { count: changed })}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!text.trim()} pending={pending}>
          {t('comments.add')}
        </Button>
      </footer>
    </form>
  );
}
