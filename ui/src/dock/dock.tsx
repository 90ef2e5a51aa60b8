import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import { ErrorBoundary, IconButton, Loading } from '../kit';
import { useSelectedSession } from '../navigation';
import { t } from '../strings';
import styles from './dock.module.css';
import { ResizeHandle } from './resize-handle';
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
          <Tabs.List className={styles.tabs}>
            {tabs.map(({ id, title }) => (
              <Tabs.Trigger key={id} value={id}>
                {t(title)}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <IconButton icon={X} label={t('dock.close')} onClick={closeDock} />
        </header>
        <Tabs.Content key={`${shown.id} ${session.id}`} className={styles.content} value={shown.id} tabIndex={-1}>
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <shown.View session={session} />
            </Suspense>
          </ErrorBoundary>
        </Tabs.Content>
      </aside>
    </Tabs.Root>
  );
}
