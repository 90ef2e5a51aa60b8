import { isRunning, type Session } from '@belay/sdk';
import { Tabs } from 'radix-ui';
import { Suspense, useEffect, useState } from 'react';
import { CommandIconButton, useShortcuts } from '../commands';
import { isDevice } from '../connection';
import { FailedPrompts } from '../delivery';
import { dockTabs, onDockTabShown, type DockTab } from '../dock';
import { ErrorBoundary, Loading } from '../kit';
import { ScriptQuestion } from '../scripts';
import { EndedBar, StateWord, useMarkRead } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { useProvider } from '../workspace';
import { PhoneTerminal } from './phone-terminal';
import { backToList } from './place';
import { Question } from './question';
import styles from './session.module.css';

type Tab = Omit<DockTab, 'order'>;

const TERMINAL: Tab = { id: 'terminal', title: 'terminal.label', View: PhoneTerminal };

/** Of the dock's tabs, those that this session has something for. */
function useTabs({ provider, checkout, asShell }: Session): Tab[] {
  const hasTurns = useProvider(provider)?.rungs.includes('conversation') && !asShell;
  const wanted = [hasTurns && 'turns', checkout && 'changes'];
  return [...wanted.flatMap((id) => dockTabs.find((tab) => tab.id === id) ?? []), TERMINAL];
}

/** One session: what was said, what changed, and its terminal. */
export function SessionScreen({ session }: { session: Session }) {
  useMarkRead(session);
  useShortcuts();
  const tabs = useTabs(session);
  // What a CLI asks at its start, or a program that has no turns, can be read only in the terminal.
  const isInTerminal = session.setup !== null || ['trust', 'login'].includes(session.waiting?.kind ?? '');
  const [chosen, choose] = useState(isInTerminal ? TERMINAL.id : 'turns');
  useEffect(() => onDockTabShown(choose), []);
  const shown = tabs.find(({ id }) => id === chosen) ?? TERMINAL;
  return (
    <Tabs.Root className={styles.screen} value={shown.id} onValueChange={choose}>
      <header>
        <CommandIconButton command={backToList} />
        <h1 className="truncate">{session.name}</h1>
        <StateWord session={session} />
      </header>
      <Tabs.List className={styles.tabs}>
        {tabs.map(({ id, title }) => (
          <Tabs.Trigger key={id} value={id}>
            {t(title)}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <ErrorBoundary>
        <FailedPrompts session={session} />
        <ScriptQuestion session={session} />
        {/* These bars offer what a device may not do. */}
        {!isDevice && <Slot name="paneBar" about={{ session }} />}
      </ErrorBoundary>
      <Tabs.Content key={shown.id} className={styles.content} value={shown.id} tabIndex={-1}>
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <shown.View session={session} />
          </Suspense>
        </ErrorBoundary>
      </Tabs.Content>
      {session.waiting && shown !== TERMINAL && (
        <section className={styles.waiting} aria-label={t('sidebar.needsYou')}>
          <Question session={session} />
        </section>
      )}
      {!isRunning(session) && <EndedBar session={session} />}
    </Tabs.Root>
  );
}
