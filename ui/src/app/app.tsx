import { useShortcuts } from '../commands';
import { ConnectionGate, useIsPhone } from '../connection';
import { Dock } from '../dock';
import { Footer } from '../footer';
import { ErrorBoundary, KitProvider } from '../kit';
import { Phone } from '../phone';
import { Sidebar } from '../sidebar';
import { Stage } from '../stage';
import { Tour } from '../tour';
import { useWorkspaceLoaded } from '../workspace';
import styles from './app.module.css';
import { PageTitle } from './page-title';

function Workbench() {
  useShortcuts();
  return (
    <div className={styles.workbench}>
      <ErrorBoundary>
        <Sidebar />
      </ErrorBoundary>
      <div className={styles.work}>
        <div className={styles.panels}>
          <ErrorBoundary>
            <Stage />
          </ErrorBoundary>
          <ErrorBoundary>
            <Dock />
          </ErrorBoundary>
        </div>
        <ErrorBoundary>
          <Footer />
        </ErrorBoundary>
      </div>
      <ErrorBoundary>
        <Tour />
      </ErrorBoundary>
    </div>
  );
}

export function App() {
  const isPhone = useIsPhone();
  return (
    <KitProvider>
      <ConnectionGate loaded={useWorkspaceLoaded()}>
        <ErrorBoundary>
          <PageTitle />
        </ErrorBoundary>
        {isPhone ? <Phone /> : <Workbench />}
      </ConnectionGate>
    </KitProvider>
  );
}
