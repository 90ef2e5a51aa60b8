import type { Session } from '@belay/sdk';
import { MessagesSquare, Square } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import { call } from '../connection';
import { dockCommand, showDockTab } from '../dock';
import { Button, ErrorNote, Note, TextArea, useAction } from '../kit';
import { StateWord } from '../sessions';
import { t } from '../strings';
import { ExportButton } from './export';
import { isReadable } from './fork';
import { useHandOverText } from './hand-over-mark';
import { TurnList, useTurns } from './turn-list';
import styles from './turns.module.css';

/** Nothing tells of a reply's progress, so a running turn is read again this often. */
const LOOK_EVERY_MS = 1500;

/** By session, so that a look at another loses nothing. */
const useDrafts = create<Record<string, string>>(() => ({}));

function ReplyBox({ session: { id, state, queue } }: { session: Session }) {
  const text = useDrafts((drafts) => drafts[id] ?? '');
  const setText = (draft: string) => useDrafts.setState({ [id]: draft });
  const { pending, error, run } = useAction();
  const send = async () => {
    await call('delivery.enqueue', { session: id, text });
    // More may have been typed meanwhile.
    if (useDrafts.getState()[id] === text) setText('');
  };
  const [next] = queue;
  return (
    <form
      className={styles.reply}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) run(send);
      }}
    >
      {error && <ErrorNote text={error} />}
      <TextArea
        rows={2}
        aria-label={t('turns.reply')}
        placeholder={t('turns.replyHint')}
        value={text}
        onValue={setText}
      />
      <footer>
        <span>{next && `${t('queue.count', { count: queue.length })} · ${t(`queue.${next.reason}`)}`}</span>
        {(state === 'busy' || state === 'waiting') && (
          <Button icon={Square} onClick={() => run(() => call('sessions.interrupt', { session: id }))}>
            {t('turns.stop')}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!text.trim()} pending={pending}>
          {t('turns.send')}
        </Button>
      </footer>
    </form>
  );
}

function Conversation({ session }: { session: Session }) {
  const { id, state, turns, compacting } = session;
  const page = useTurns({ session: id }, { revision: `${state} ${turns} ${compacting}` });
  const { data, error, refresh } = page.query;
  // Counted from each answer, since a new question would discard one that is slow.
  useEffect(() => {
    const timer = state === 'busy' && (data ?? error) ? setTimeout(refresh, LOOK_EVERY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state, data, error, refresh]);
  const count = data?.conversation.turns;
  const handOver = useHandOverText(session);
  return (
    <div className={styles.tab}>
      <header>
        <span>{count !== undefined && t('turns.count', { count })}</span>
        {Boolean(count) && <ExportButton of={{ session: id }} />}
      </header>
      <div className={styles.scroller}>
        <div>
          {handOver && <Note text={handOver} />}
          <TurnList {...page} session={session} />
          {(state === 'busy' || state === 'waiting') && (
            <p className={styles.tool}>
              <StateWord session={session} />
              <span className="truncate">{session.waiting?.message ?? session.tool?.name}</span>
            </p>
          )}
        </div>
      </div>
      <ReplyBox session={session} />
    </div>
  );
}

export function TurnsTab({ session }: { session: Session }) {
  if (!isReadable(session)) return <p className={styles.nothing}>{t('turns.unreadable')}</p>;
  return <Conversation key={session.conversationId} session={session} />;
}

export const showTurns = dockCommand({
  id: 'dock.turns',
  title: 'turns.command',
  icon: MessagesSquare,
  run: () => showDockTab('turns'),
});
