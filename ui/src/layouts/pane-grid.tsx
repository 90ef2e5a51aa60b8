import type { PaneId } from '@belay/sdk';
import { useEffect, useRef, type ComponentType, type FocusEvent, type ReactNode } from 'react';
import { ErrorBoundary, focusHome } from '../kit';
import { useArrangement } from '../navigation';
import { t } from '../strings';
import { TerminalRuler } from '../terminal';
import { useWorkspace } from '../workspace';
import { focusPane } from './arranging';
import { DividerHandle } from './divider-handle';
import { DropPreview } from './drop-preview';
import { placeDividers, placePanes, styleOf, WHOLE_STAGE, type PlacedPane } from './geometry';
import styles from './layouts.module.css';
import { measureStage, useLeastPane } from './room';
import { useVisibility } from './visibility';

export interface PaneProps {
  id: PaneId;
  /** It has the keyboard. */
  focused: boolean;
}

function Frame({ id, box, focused, children }: PlacedPane & { focused: boolean; children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const name = useWorkspace(({ sessions }) => (id === null ? undefined : sessions.get(id)?.name));
  const take = () => focused || focusPane(id);
  // Tab may pass through a header's buttons without the terminal below them taking the keyboard.
  const takeIfTyping = ({ target }: FocusEvent) => target.matches('textarea, input') && take();

  // A terminal never takes the focus from a text field, so one in the pane that is left hands it over.
  useEffect(() => {
    if (!focused && frame.current?.querySelector('input:focus')) focusHome();
  }, [focused]);

  return (
    <div
      ref={frame}
      role="group"
      className={styles.frame}
      style={styleOf(box)}
      aria-label={name ? t('layouts.pane', { name }) : t('layouts.emptyPane')}
      aria-current={focused}
      data-alone={box.width === 1 && box.height === 1}
      data-left={box.left > 0}
      data-top={box.top > 0}
      onPointerDownCapture={take}
      onFocus={takeIfTyping}
    >
      <ErrorBoundary>{children}</ErrorBoundary>
    </div>
  );
}

/**
 * The panes, or a page in their place. They are siblings however they nest, each keyed by its session and placed by its
 * style alone, so that no change of the layout remounts a terminal.
 */
export function PaneGrid({ Pane, page }: { Pane: ComponentType<PaneProps>; page?: ReactNode }) {
  const { panes, id: focused } = useArrangement();
  const least = useLeastPane();
  const showsAll = useVisibility(panes) === 'all';
  const placed = showsAll ? placePanes(panes) : [{ id: focused, box: WHOLE_STAGE }];
  const next = placed.find(({ id }) => id === focused)?.box ?? WHOLE_STAGE;
  return (
    <div className={styles.grid} ref={measureStage}>
      <div className={styles.nextPane} style={styleOf(next)}>
        <div>
          <TerminalRuler />
        </div>
      </div>
      {page ?? (
        <>
          {placed.map(({ id, box }) => (
            <Frame key={id ?? ''} id={id} box={box} focused={id === focused}>
              <Pane id={id} focused={id === focused} />
            </Frame>
          ))}
          {showsAll &&
            placeDividers(panes).map((divider) => (
              <DividerHandle key={divider.path.join()} divider={divider} least={least} />
            ))}
          <DropPreview />
        </>
      )}
    </div>
  );
}
