import type { KeyboardEvent, PointerEvent } from 'react';
import { t } from '../strings';
import styles from './dock.module.css';
import { DEFAULT_WIDTH, LEAST_WIDTH } from './tabs';

const KEY_STEPS: Record<string, number> = { ArrowLeft: 40, ArrowRight: -40 };

/** The dock's left edge. The style sheet bounds the dock, so each step starts from the width that it really has. */
export function ResizeHandle({ width, onResize }: { width: number; onResize: (width: number) => void }) {
  const resize = (next: number) => onResize(Math.max(LEAST_WIDTH, Math.round(next)));
  const dockAround = (handle: HTMLElement) => (handle.parentElement ?? handle).getBoundingClientRect();

  const grab = (event: PointerEvent<HTMLElement>) => {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>) => {
    if (currentTarget.hasPointerCapture(pointerId)) resize(dockAround(currentTarget).right - clientX);
  };
  const step = ({ currentTarget, key }: KeyboardEvent<HTMLElement>) => {
    const change = KEY_STEPS[key];
    if (change) resize(dockAround(currentTarget).width + change);
  };

  return (
    <div
      role="separator"
      className={styles.handle}
      tabIndex={0}
      aria-label={t('dock.resize')}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={LEAST_WIDTH}
      aria-valuemax={innerWidth}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={step}
      onDoubleClick={() => resize(DEFAULT_WIDTH)}
    />
  );
}
