import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { IconButton } from '../kit';
import { t } from '../strings';
import type { BodyRow, Span } from './body-rows';
import styles from './lines.module.css';

const STEP = 20;

/** Stands for unchanged lines, and shows them: some from either end, or all. */
export function GapRow({ gap, onReveal }: { gap: Extract<BodyRow, { type: 'gap' }>; onReveal: (span: Span) => void }) {
  const [first, last] = gap.span;
  const count = last - first + 1;
  return (
    <div className={styles.gap}>
      <span>
        {count > STEP && gap.hasAbove && (
          <IconButton
            icon={ChevronsDown}
            label={t('diff.moreBelow', { count: STEP })}
            onClick={() => onReveal([first, first + STEP - 1])}
          />
        )}
        {count > STEP && gap.hasBelow && (
          <IconButton
            icon={ChevronsUp}
            label={t('diff.moreAbove', { count: STEP })}
            onClick={() => onReveal([last - STEP + 1, last])}
          />
        )}
      </span>
      <button onClick={() => onReveal(gap.span)}>{t('diff.gap', { count })}</button>
    </div>
  );
}
