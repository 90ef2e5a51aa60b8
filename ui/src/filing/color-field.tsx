import { FOLDER_COLORS, type FolderColor } from '@belay/sdk';
import { useId } from 'react';
import { t } from '../strings';
import styles from './filing.module.css';
import { paintOf } from './folder-icon';

export function ColorField({ value, onValue }: { value: FolderColor; onValue: (color: FolderColor) => void }) {
  const group = useId();
  return (
    <fieldset className={styles.colors}>
      <legend>{t('folder.color')}</legend>
      {FOLDER_COLORS.map((color) => (
        <input
          key={color}
          type="radio"
          name={group}
          style={{ color: paintOf(color) }}
          aria-label={t(`color.${color}`)}
          title={t(`color.${color}`)}
          checked={color === value}
          onChange={() => onValue(color)}
        />
      ))}
    </fieldset>
  );
}
