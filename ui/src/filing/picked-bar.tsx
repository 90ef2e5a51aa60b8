import { applies, CommandIconButton } from '../commands';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './filing.module.css';
import { PICKED_MENU } from './picked-commands';
import { usePickedCount } from './picking';

/** What can be done to the selected cards. It shows while there are any. */
export function PickedBar() {
  const count = usePickedCount();
  const commands = useWorkspace(() => PICKED_MENU.flat().filter((command) => applies(command, {})));
  if (count === 0) return null;
  return (
    <div className={styles.pickedBar} role="group" aria-label={t('picked.label')}>
      <span className="truncate" role="status">
        {t('picked.count', { count })}
      </span>
      {commands.map((command) => (
        <CommandIconButton key={command.id} command={command} />
      ))}
    </div>
  );
}
