import { Server } from 'lucide-react';
import { useMachine } from '../links';
import { t } from '../strings';
import styles from './remote.module.css';

export function MachineTag() {
  const machine = useMachine();
  if (!machine) return null;
  const label = t('remote.runsOn', { machine });
  return (
    <span className={styles.machine} role="img" aria-label={label} title={label}>
      <Server />
      <span className="truncate">{machine}</span>
    </span>
  );
}
