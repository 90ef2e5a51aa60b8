import { isRunning, type Session } from '@belay/sdk';
import { Tabs } from 'radix-ui';
import { useEffect, useState } from 'react';
import { CommandIconButton, useShortcuts } from '../commands';
import { isDevice } from '../connection';
import { FailedPrompts } from '../delivery';
import { dockTabs, onDockTabShown, TabContent, TabList, type SessionTab } from '../dock';
import { ErrorBoundary } from '../kit';
import { ScriptQuestion } from '../scripts';
import { EndedBar, StateWord, useMarkRead } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { useProvider } from '../workspace';
import { PhoneTerminal } from './phone-terminal';
import { backToList } from './place';
import { Question } from './question';
import styles from './session.module.css';

const TERMINAL: SessionTab = { id: 'terminal', title: 'terminal.label', View: PhoneTerminal };

/** Of the dock's tabs, those that this session has something for. */
function useTabs({ provider, checkout, asShell }: Session): SessionTab[] {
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
      <TabList className={styles.tabs} tabs={tabs} />
      <ErrorBoundary>
        <FailedPrompts session={session} />
        <ScriptQuestion session={session} />
        {/* These bars offer what a device may not do. */}
        {!isDevice && <Slot name="paneBar" about={{ session }} />}
      </ErrorBoundary>
      <TabContent className={styles.content} tab={shown} session={session} />
      {session.waiting && shown !== TERMINAL && (
        <section className={styles.waiting} aria-label={t('sidebar.needsYou')}>
          <Question session={session} />
        </section>
      )}
      {!isRunning(session) && <EndedBar session={session} />}
    </Tabs.Root>
  );
}
