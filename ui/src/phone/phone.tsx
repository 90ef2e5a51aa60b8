import { ReconnectBanner } from '../connection';
import { ErrorBoundary, useRootMark } from '../kit';
import { usePage, useSelectedSession } from '../navigation';
import { CurrentPage } from '../slots';
import styles from './phone.module.css';
import { useInSession } from './place';
import { SessionList } from './session-list';
import { SessionScreen } from './session-screen';
import { useVisibleHeight } from './use-visible-height';

function Screen() {
  const page = usePage();
  const session = useSelectedSession();
  const isInSession = useInSession();
  if (page) return <CurrentPage page={page} />;
  return isInSession && session ? <SessionScreen key={session.id} session={session} /> : <SessionList />;
}

/** The window on a small screen: the list of sessions, or one of them. */
export function Phone() {
  useRootMark('phone', '');
  return (
    <main className={styles.phone} style={{ height: useVisibleHeight() }}>
      <ReconnectBanner />
      <div className={styles.screen}>
        <ErrorBoundary>
          <Screen />
        </ErrorBoundary>
      </div>
    </main>
  );
}
