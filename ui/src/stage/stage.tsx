import { memo } from 'react';
import { ReconnectBanner } from '../connection';
import { ErrorBoundary } from '../kit';
import { PaneGrid, type PaneProps } from '../layouts';
import { usePage, useShownSessions } from '../navigation';
import { CurrentPage } from '../slots';
import { useSession } from '../workspace';
import { EmptyPane } from './empty-pane';
import { EmptyStage } from './empty-stage';
import { Pane } from './pane';
import styles from './stage.module.css';

function Vacancy({ focused }: { focused: boolean }) {
  return useShownSessions().length > 0 ? <EmptyPane focused={focused} /> : <EmptyStage />;
}

/** It follows its own session, so neither another's change nor the drag of a divider renders it. */
const PaneContent = memo(function PaneContent({ id, focused }: PaneProps) {
  const session = useSession(id);
  return session ? <Pane session={session} focused={focused} /> : <Vacancy focused={focused} />;
});

export function Stage() {
  const page = usePage();
  const cover = page && (
    <ErrorBoundary key={page}>
      <CurrentPage page={page} />
    </ErrorBoundary>
  );
  return (
    <main className={styles.stage}>
      <PaneGrid Pane={PaneContent} page={cover} />
      <ReconnectBanner />
    </main>
  );
}
