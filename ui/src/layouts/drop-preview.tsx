import { t } from '../strings';
import { useCardDrag } from './card-drag';
import { styleOf } from './geometry';
import styles from './layouts.module.css';

/** Covers the panes while a card is dragged, which also keeps the pointer from programs that use the mouse. */
export function DropPreview() {
  const { isDragging, drop } = useCardDrag();
  if (!isDragging) return null;
  return (
    <div className={styles.dropCover}>
      {drop && (
        <div className={styles.drop} style={styleOf(drop.box)} data-refused={drop.refusal !== undefined}>
          <p role="status">{drop.refusal ?? t(`layouts.drop.${drop.side ?? 'here'}`)}</p>
        </div>
      )}
    </div>
  );
}
