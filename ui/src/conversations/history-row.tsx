import { isRunning, type HistoryRow } from '@belay/sdk';
import { Trash2 } from 'lucide-react';
import { call } from '../connection';
import { Button, confirm, IconButton, reportFailure, Tag, useAction } from '../kit';
import { select } from '../navigation';
import { formatMoment, t } from '../strings';
import { paneSize } from '../terminal';
import { useProvider, useSession, useShortPath } from '../workspace';
import styles from './history.module.css';
import { openConversation, resumeConversation } from './reader';

function Snippet({ row: { snippet, match } }: { row: HistoryRow }) {
  if (!match) return snippet;
  return (
    <>
      {snippet.slice(0, match.start)}
      <mark>{snippet.slice(match.start, match.end)}</mark>
      {snippet.slice(match.end)}
    </>
  );
}

async function resume({ provider, conversationId, session }: HistoryRow): Promise<void> {
  if (conversationId) return resumeConversation({ provider, conversationId });
  if (session) select(await call('sessions.resume', { session, size: paneSize() }));
}

async function forget({ provider, conversationId, session, title }: HistoryRow): Promise<void> {
  const question = { title: t('history.forgetTitle', { title }), help: t('history.forgetHelp') };
  if (!(await confirm({ ...question, action: t('history.forget') }))) return;
  if (conversationId) await call('history.forget', { provider, conversationId });
  else if (session) await call('sessions.forget', { session });
}

export function HistoryItem({ row }: { row: HistoryRow }) {
  const { provider, profile, conversationId, title, turns, updatedAt, folderGone, problem, match } = row;
  const card = useSession(row.session);
  const isOpen = card !== undefined && isRunning(card);
  const { name = provider, rungs } = useProvider(provider) ?? {};
  const { pending, run } = useAction();
  const read = () => {
    const options = { turn: match?.turn, canResume: !isOpen && !folderGone };
    if (conversationId && rungs?.includes('conversation'))
      openConversation({ provider, profile, conversationId }, options);
    else if (card) select(card);
  };
  return (
    <li className={styles.row} aria-label={title}>
      <button onClick={read}>
        <span className={styles.title}>
          <strong className="truncate">{title}</strong>
          {card && <Tag tone={isOpen ? 'done' : undefined}>{t(isOpen ? 'history.open' : 'history.parked')}</Tag>}
          {folderGone && <Tag tone="waiting">{t('history.gone')}</Tag>}
        </span>
        {row.snippet && (
          <span className={styles.snippet} dir="auto">
            <Snippet row={row} />
          </span>
        )}
        {problem && <span className={styles.problem}>{problem}</span>}
        <span className={styles.facts}>
          {[name, formatMoment(updatedAt), t('turns.count', { count: turns })].join(' · ')}
          <code className="truncate">{useShortPath(row.cwd)}</code>
        </span>
      </button>
      <Button
        disabled={folderGone && !isOpen}
        pending={pending}
        onClick={() => run(() => resume(row).catch(reportFailure))}
      >
        {t(isOpen ? 'history.show' : 'history.resume')}
      </Button>
      <IconButton
        icon={Trash2}
        label={t('history.forget')}
        disabled={isOpen}
        onClick={() => void forget(row).catch(reportFailure)}
      />
    </li>
  );
}
