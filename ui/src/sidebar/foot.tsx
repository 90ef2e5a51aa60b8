import { Ellipsis } from 'lucide-react';
import { menuItems, showShortcuts } from '../commands';
import { IconButton, Menu } from '../kit';
import { showPalette } from '../palette';
import { Slot } from '../slots';
import { t } from '../strings';
import { THEME_MENU } from '../theme';
import styles from './sidebar.module.css';

/** A button for each page, and a menu for the rest. */
export function Foot() {
  return (
    <footer className={styles.bottom}>
      <Slot name="sidebarButton" about={{}} />
      <Menu items={() => menuItems([[showPalette, showShortcuts], ...THEME_MENU])}>
        <IconButton icon={Ellipsis} label={t('sidebar.more')} />
      </Menu>
    </footer>
  );
}
