import { CircleSlash } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { CodeLine, useTokens } from '../code';
import { t } from '../strings';
import type { Line } from './body-rows';
import type { Content, Side } from './diff-file';
import styles from './lines.module.css';
import { idOf } from './selection';
import { wordMarks } from './word-marks';

const ELEMENTS = { context: 'div', added: 'ins', removed: 'del' } as const;

interface CellProps {
  line: Line;
  /** Whose numbers it shows. */
  sides: Side[];
  content: Content;
  selected: boolean;
  onPick: (event: MouseEvent) => void;
  onEnter: () => void;
}

function Cell({ line, sides, content, selected, onPick, onEnter }: CellProps) {
  const side = sides.findLast((each) => line[each]) ?? 'after';
  const number = line[side] ?? 0;
  const tokens = useTokens(content.sources?.[side])?.[number - 1];
  const Code = ELEMENTS[line.kind];
  const press = (event: MouseEvent) => {
    // The focus stays where a comment is being typed, and a drag selects no text.
    event.preventDefault();
    if (event.button === 0) onPick(event);
  };
  return (
    <div className={styles.cell} data-kind={line.kind} onMouseEnter={onEnter}>
      <button
        className={styles.numbers}
        aria-label={t(`diff.line.${side}`, { number })}
        aria-pressed={selected}
        onMouseDown={press}
        onClick={(event) => event.detail === 0 && onPick(event)}
      >
        {sides.map((each) => (
          <span key={each} data-number={line[each]} />
        ))}
      </button>
      <Code className={styles.code}>
        <CodeLine text={line.text} tokens={tokens} marks={wordMarks(line)} />
        {line.unended && (
          <span className={styles.unended} role="img" aria-label={t('diff.unended')} title={t('diff.unended')}>
            <CircleSlash />
          </span>
        )}
      </Code>
    </div>
  );
}

interface Props {
  lines: (Line | undefined)[];
  content: Content;
  selected: ReadonlySet<number> | undefined;
  onPick: (column: number, event: MouseEvent) => void;
  onEnter: (column: number) => void;
  /** At its end. */
  action: ReactNode;
}

export function LineRow({ lines, content, selected, onPick, onEnter, action }: Props) {
  const sides: Side[] = ['before', 'after'];
  return (
    <div className={styles.row}>
      {lines.map((line, column) =>
        line ? (
          <Cell
            key={column}
            line={line}
            sides={lines.length > 1 ? sides.slice(column, column + 1) : sides}
            content={content}
            selected={selected?.has(idOf(line)) ?? false}
            onPick={(event) => onPick(column, event)}
            onEnter={() => onEnter(column)}
          />
        ) : (
          <div key={column} className={styles.cell} data-kind="none" onMouseEnter={() => onEnter(column)} />
        ),
      )}
      <div className={styles.action}>{action}</div>
    </div>
  );
}
