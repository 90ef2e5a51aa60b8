import { Command as Menu } from 'cmdk';
import { useLayoutEffect, useRef, useState } from 'react';
import { CommandIconButton, hintOf, runCommand } from '../commands';
import { markFocusHome, offerFocusHome, onEscape, PickItem } from '../kit';
import { closePaneCommand, PaneControls } from '../layouts';
import { select, useShownSessions } from '../navigation';
import { newSession, newShell } from '../new-session';
import { StateIcon } from '../sessions';
import { t } from '../strings';
import { originOf, sessionsOnShow, useWorkspace } from '../workspace';
import styles from './empty-pane.module.css';
import stage from './stage.module.css';

/** What a split leaves: a list of what could go there. */
export function EmptyPane({ focused }: { focused: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const shown = useShownSessions();
  const projects = useWorkspace((state) => state.projects);
  const fits = (text: string) => text.toLowerCase().includes(query.trim().toLowerCase());
  const sessions = useWorkspace(sessionsOnShow).filter(
    (session) => !shown.includes(session.id) && fits(`${session.name} ${originOf({ projects }, session)}`),
  );
  const commands = [newSession, newShell].filter(({ title }) => sessions.length === 0 || fits(t(title)));

  useLayoutEffect(() => {
    if (!focused || !input.current) return;
    markFocusHome(input.current);
    offerFocusHome();
  }, [focused]);

  return (
    <div className={stage.pane}>
      <header className={stage.header}>
        <h1 className={styles.title}>{t('layouts.emptyPane')}</h1>
        <PaneControls />
        <CommandIconButton command={closePaneCommand} target={{}} />
      </header>
      <Menu className={styles.picker} label={t('layouts.pick')} shouldFilter={false} vimBindings={false} loop>
        <Menu.Input
          ref={input}
          placeholder={t('layouts.pick')}
          value={query}
          onValueChange={setQuery}
          onKeyDown={onEscape(() => runCommand(closePaneCommand, {}))}
        />
        <Menu.List label={t('layouts.pick')}>
          {sessions.map((session) => (
            <PickItem
              key={session.id}
              value={session.id}
              icon={<StateIcon session={session} />}
              label={session.name}
              detail={originOf({ projects }, session)}
              onSelect={() => select(session)}
            />
          ))}
          {commands.map((command) => (
            <PickItem
              key={command.id}
              value={command.id}
              icon={command.icon && <command.icon />}
              label={t(command.title)}
              hint={hintOf(command)}
              onSelect={() => void runCommand(command)}
            />
          ))}
        </Menu.List>
      </Menu>
    </div>
  );
}
