import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { IconButton } from '../kit';
import { useSelectedSession } from '../navigation';
import { t } from '../strings';
import styles from './dock.module.css';
import { ResizeHandle } from './resize-handle';
import { TabContent, TabList } from './tab-parts';
import { closeDock, showDockTab, tabs, useDock } from './tabs';

/** The panel beside the stage, with what the selected session has changed and said. */
export function Dock() {
  const { open, tab, width } = useDock();
  const session = useSelectedSession();
  const shown = tabs.find(({ id }) => id === tab) ?? tabs[0];
  if (!open || !session || !shown) return null;
  return (
    <Tabs.Root asChild value={shown.id} onValueChange={showDockTab}>
      <aside className={styles.dock} style={{ width }} aria-label={t('dock.name')}>
        <ResizeHandle width={width} onResize={(next) => useDock.setState({ width: next })} />
        <header>
          <TabList className={styles.tabs} tabs={tabs} />
          <IconButton icon={X} label={t('dock.close')} onClick={closeDock} />
        </header>
        <TabContent className={styles.content} tab={shown} session={session} />
      </aside>
    </Tabs.Root>
  );
}
