import type { Session, Turn } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Button, ErrorNote, Note, onEscape, TextArea, useAction } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { useForkPlace } from './fork-place';
import styles from './turns.module.css';

interface Props {
  session: Session;
  turn: Turn;
  canBranch: boolean;
  onClose: () => void;
}

/** Nothing happens until it is sent, and then only to a new session. */
export function PromptEditor({ session, turn: { turn, prompt: original }, canBranch, onClose }: Props) {
  const [prompt, setPrompt] = useState(original);
  const { fields, worktree } = useForkPlace(session, { atTurn: true });
  const { pending, error, run } = useAction();
  const send = async () => {
    const wish = { session: session.id, provider: session.provider, beforeTurn: turn, prompt, worktree };
    select(await call('sessions.fork', { ...wish, size: paneSize() }));
  };
  return (
    <form
      className={styles.editor}
      onKeyDown={onEscape(onClose)}
      onSubmit={(event) => {
        event.preventDefault();
        if (prompt.trim()) run(send);
      }}
    >
      <TextArea autoFocus rows={4} aria-label={t('turns.prompt', { turn })} value={prompt} onValue={setPrompt} />
      {fields}
      {!canBranch && turn > 1 && <Note text={t('fork.isHandOver')} />}
      {error && <ErrorNote text={error} />}
      <footer>
        <span>{t('turns.editHelp')}</span>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button type="submit" variant="primary" disabled={!prompt.trim()} pending={pending}>
          {t('turns.resend')}
        </Button>
      </footer>
    </form>
  );
}
