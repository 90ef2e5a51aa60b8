import { Dialog } from '../kit';
import { t } from '../strings';
import styles from './keys.module.css';

const DIFF_KEYS = ['j', 'k', 'n', 'p', 'x', 'r', 'c'] as const;

export function DiffKeysDialog() {
  return (
    <Dialog size="small" title={t('diff.keys')} description={t('diff.keysHelp')}>
      <ul className={styles.keys}>
        {DIFF_KEYS.map((key) => (
          <li key={key}>
            {t(`diff.key.${key}`)}
            <kbd>{key.toUpperCase()}</kbd>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
