import { CircleArrowUp, DatabaseZap } from 'lucide-react';
import type { Command } from '../commands';
import { IconButton, showDialog } from '../kit';
import { t } from '../strings';
import { UpkeepDialog } from './upkeep-dialog';
import styles from './upkeep.module.css';
import { useUpkeep } from './use-upkeep';

const show = () => showDialog(<UpkeepDialog />);

export const showUpkeep: Command = {
  id: 'upkeep.show',
  title: 'upkeep.show',
  group: 'group.window',
  icon: CircleArrowUp,
  run: show,
};

/** Names the most pressing matter, and is absent while there is none. */
export function UpkeepSign() {
  const { damagedDatabases, hostOutdated, keeperOutdated, update } = useUpkeep();
  const isDamaged = damagedDatabases.length > 0;
  const label =
    (isDamaged && t('upkeep.damaged')) ||
    (hostOutdated && t('upkeep.hostOutdated')) ||
    (update?.available && t('upkeep.available')) ||
    (keeperOutdated && t('upkeep.keeperOutdated'));
  if (!label) return null;
  return (
    <span className={styles.sign} data-damaged={isDamaged}>
      <IconButton icon={isDamaged ? DatabaseZap : CircleArrowUp} label={label} onClick={show} />
    </span>
  );
}
