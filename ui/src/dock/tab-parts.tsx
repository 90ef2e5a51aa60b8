import type { Session } from '@belay/sdk';
import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import { ErrorBoundary, Loading } from '../kit';
import { t } from '../strings';
import type { SessionTab } from './tabs';

/** What the dock and the phone's screen both put inside a `Tabs.Root`, each in a style of its own. */

export function TabList({ tabs, className }: { tabs: SessionTab[]; className?: string }) {
  return (
    <Tabs.List className={className}>
      {tabs.map(({ id, title }) => (
        <Tabs.Trigger key={id} value={id}>
          {t(title)}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}

export function TabContent({ tab, session, className }: { tab: SessionTab; session: Session; className?: string }) {
  return (
    <Tabs.Content key={`${tab.id} ${session.id}`} className={className} value={tab.id} tabIndex={-1}>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>
          <tab.View session={session} />
        </Suspense>
      </ErrorBoundary>
    </Tabs.Content>
  );
}
