import type { Session } from '@belay/sdk';
import { useCallback, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { CommandButton, menuItems, type Target } from '../commands';
import { Button, ContextMenu, ErrorNote, Loading, markFocusHome, offerFocusHome } from '../kit';
import { t } from '../strings';
import { SearchBar } from './search-bar';
import { SessionTerminal } from './session-terminal';
import { shownTerminals, takeSize, TERMINAL_MENU } from './terminal-commands';
import styles from './terminal-view.module.css';

/** What lies over the terminal. None of it takes room, so none of it resizes the program. */
function Overlays({ terminal, target }: { terminal: SessionTerminal; target: Target }) {
  const { phase, refusal, dropped, held, size, room, searches } = useStore(terminal.status);
  const fits = size.cols === room.cols && size.rows === room.rows;
  if (refusal) {
    return (
      <div className={styles.cover}>
        <ErrorNote text={refusal} />
        <Button onClick={() => terminal.retry()}>{t('common.retry')}</Button>
      </div>
    );
  }
  return (
    <>
      {phase === 'opening' && (
        <div className={styles.cover}>
          <Loading />
        </div>
      )}
      {phase === 'blank' && <p className={styles.cover}>{t('ended.noScreen')}</p>}
      {searches > 0 && <SearchBar terminal={terminal} />}
      {dropped && (
        <p role="status" className={`${styles.guardNote} truncate`}>
          {dropped.command
            ? t('guard.droppedCommand', { command: dropped.command })
            : t('guard.droppedKey', { key: dropped.key })}
        </p>
      )}
      {phase === 'live' && !held && !fits && (
        <div className={styles.sizeNote}>
          <span className="truncate">{t('terminal.sizedElsewhere', { cols: size.cols, rows: size.rows })}</span>
          <CommandButton variant="quiet" command={takeSize} target={target} />
        </div>
      )}
    </>
  );
}

/** A session's terminal. It streams for as long as it is mounted. Of several, the `focused` one has the keyboard. */
export function TerminalView({ session, focused = true }: { session: Session; focused?: boolean }) {
  const { id } = session;
  const [terminal, setTerminal] = useState<SessionTerminal>();

  const mount = useCallback(
    (element: HTMLDivElement) => {
      const shown = new SessionTerminal(element, id);
      shownTerminals.set(id, shown);
      setTerminal(shown);
      return () => {
        shownTerminals.delete(id);
        shown.dispose();
      };
    },
    [id],
  );

  useLayoutEffect(() => {
    if (!focused || !terminal?.xterm.textarea) return;
    markFocusHome(terminal.xterm.textarea);
    offerFocusHome();
  }, [terminal, focused]);

  return (
    <section className={styles.view} aria-label={t('terminal.label')}>
      <ContextMenu items={() => menuItems(TERMINAL_MENU, { session })}>
        <div className={styles.view}>
          <div className={styles.screen} ref={mount} />
        </div>
      </ContextMenu>
      {terminal && <Overlays terminal={terminal} target={{ session }} />}
    </section>
  );
}
