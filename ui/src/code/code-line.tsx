import { memo } from 'react';
import { t } from '../strings';
import styles from './code.module.css';
import type { Token } from './tokens';
import { visible } from './visible';

export type Stretch = Pick<Token, 'start' | 'end'>;

/** A minified file is one line, which would take the browser seconds to wrap. */
const MOST_CHARACTERS = 5000;

interface Props {
  text: string;
  tokens?: Token[];
  /** What stands out, such as the words that changed. */
  marks?: Stretch[];
}

const covering = <Part extends Stretch>(parts: Part[], at: number) =>
  parts.find(({ start, end }) => start <= at && at < end);

/** One line of code, wrapped, in its syntax colours. */
export const CodeLine = memo(function CodeLine({ text, tokens = [], marks = [] }: Props) {
  const length = Math.min(text.length, MOST_CHARACTERS);
  const edges = [...tokens, ...marks].flatMap(({ start, end }) => [start, end]).filter((edge) => edge < length);
  const cuts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  return (
    <code className={styles.line}>
      {cuts.map((start, index) => {
        const part = visible(text.slice(start, cuts[index + 1] ?? length));
        const Part = covering(marks, start) ? 'mark' : 'span';
        return (
          <Part key={start} data-syntax={covering(tokens, start)?.kind}>
            {part}
          </Part>
        );
      })}
      {text.length > length && <i>{t('code.lineCut', { count: text.length - length })}</i>}
    </code>
  );
});
