import type { Session } from '@belay/sdk';
import { useState, type KeyboardEvent } from 'react';
import { create } from 'zustand';
import { call } from '../connection';
import { focusHome, isComposing, reportFailure } from '../kit';
import { t } from '../strings';
import styles from './name-editor.module.css';

const useRenaming = create<{ id?: string }>(() => ({}));

export const startRenaming = (id: string) => useRenaming.setState({ id });
export const useIsRenaming = (id: string) => useRenaming((renaming) => renaming.id === id);

const stopRenaming = (id: string) =>
  useRenaming.setState((renaming) => (renaming.id === id ? { id: undefined } : renaming));

/** Edits a name in place. Enter or leaving the field saves it, and a name that is refused stays in the field. */
export function NameEditor({ session }: { session: Session }) {
  // The provider may retitle the session meanwhile, which must not turn an untouched name into the user's own.
  const [original] = useState(session.name);

  const save = (typed: string) => {
    const name = typed.trim();
    if (name === '' || name === original) return stopRenaming(session.id);
    call('sessions.rename', { session: session.id, name }).then(() => stopRenaming(session.id), reportFailure);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    if (isComposing(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // The rest of the key press would reach the terminal.
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = original;
    event.currentTarget.blur();
    focusHome();
  };

  return (
    <input
      className={styles.editor}
      aria-label={t('session.name')}
      defaultValue={original}
      spellCheck={false}
      autoFocus
      onFocus={(event) => event.target.select()}
      onBlur={(event) => save(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
