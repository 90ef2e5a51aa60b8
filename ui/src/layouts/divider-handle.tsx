import type { KeyboardEvent, PointerEvent } from 'react';
import { t } from '../strings';
import { moveDivider } from './arranging';
import { AXES, styleOf, type Divider, type Extent } from './geometry';
import styles from './layouts.module.css';
import { middleOf, positionOf, rangeOf } from './resizing';
import { pointOnStage } from './room';

/** What one press of an arrow key moves a divider by. */
export const KEY_STEP = 0.04;

const STEPS: Record<Divider['split']['kind'], Record<string, number>> = {
  row: { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP, Home: -1, End: 1 },
  column: { ArrowUp: -KEY_STEP, ArrowDown: KEY_STEP, Home: -1, End: 1 },
};

const percent = (fraction: number) => Math.round(fraction * 100);

export function DividerHandle({ divider, least }: { divider: Divider; least: Extent }) {
  const { kind } = divider.split;
  const { start, length } = AXES[kind];
  const { from, to } = rangeOf(divider, least);

  const grab = (event: PointerEvent<HTMLElement>) => {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent<HTMLElement>) => {
    const point = event.currentTarget.hasPointerCapture(event.pointerId) && pointOnStage(event);
    if (point) moveDivider(divider, point[start]);
  };
  const step = ({ key }: KeyboardEvent) => {
    const change = STEPS[kind][key];
    if (change) moveDivider(divider, positionOf(divider) + change);
    else if (key === 'Enter') moveDivider(divider, middleOf(divider));
  };

  return (
    <div
      role="separator"
      className={styles.divider}
      style={{ ...styleOf(divider.after), [length]: undefined }}
      tabIndex={0}
      aria-label={t('layouts.resize')}
      aria-orientation={kind === 'row' ? 'vertical' : 'horizontal'}
      aria-valuenow={percent(positionOf(divider))}
      aria-valuemin={percent(from)}
      aria-valuemax={percent(to)}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={step}
      onDoubleClick={() => moveDivider(divider, middleOf(divider))}
    />
  );
}
