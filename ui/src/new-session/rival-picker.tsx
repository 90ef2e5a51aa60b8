import { MAX_CONTENDERS } from '@belay/sdk';
import { Check, Plus } from 'lucide-react';
import { t } from '../strings';
import type { Choice } from './choices';
import styles from './new-session-dialog.module.css';

interface Props {
  candidates: Choice[];
  rivals: Choice[];
  onChange: (keys: string[]) => void;
}

/** Further agents for the same task. Ticking any makes it a race. */
export function RivalPicker({ candidates, rivals, onChange }: Props) {
  const keys = rivals.map(({ key }) => key);
  return (
    <div role="group" aria-label={t('races.against')} className={styles.providers}>
      <div className={styles.rivals}>
        {t('races.against')}
        {candidates.map(({ key, name }) => {
          const isIn = keys.includes(key);
          return (
            <label key={key}>
              <input
                type="checkbox"
                checked={isIn}
                disabled={!isIn && keys.length + 1 >= MAX_CONTENDERS}
                onChange={() => onChange(isIn ? keys.filter((each) => each !== key) : [...keys, key])}
              />
              {isIn ? <Check /> : <Plus />}
              <span className="truncate">{name}</span>
            </label>
          );
        })}
      </div>
      {rivals.length > 0 && <small className={styles.help}>{t('races.help')}</small>}
    </div>
  );
}
