import type { Errand, ErrandStatus } from '@belay/sdk';
import { ArrowRight, Copy } from 'lucide-react';
import { useState } from 'react';
import { call, useQuery } from '../connection';
import { Button, copyText, ErrorNote, IconButton, reportFailure, Tag } from '../kit';
import { select } from '../navigation';
import { formatMoment, t } from '../strings';
import { useSession } from '../workspace';
import styles from './relay.module.css';

export const PREVIEW_LENGTH = 400;
const PREVIEW_LINES = 4;

const TONES: Partial<Record<ErrandStatus, 'done' | 'failed'>> = {
  answered: 'done',
  unanswered: 'failed',
  failed: 'failed',
};

function previewOf(text: string): string {
  const start = [...text].slice(0, PREVIEW_LENGTH).join('').split('\n', PREVIEW_LINES).join('\n');
  return start.length < text.trimEnd().length ? `${start.trimEnd()}…` : text;
}

/** It leads to the session, for as long as that has a card. */
function Party({ id, name }: { id: string | null; name: string }) {
  const session = useSession(id);
  if (!session) return <span className="truncate">{name}</span>;
  return (
    <button className="truncate" title={name} onClick={() => select(session)}>
      {name}
    </button>
  );
}

export function ErrandItem({ errand }: { errand: Errand }) {
  const { ticket, from, to, toName, status, reason, collected, createdAt, endedAt } = errand;
  const fromName = errand.fromName ?? t('errands.owner');
  const [isWhole, setWhole] = useState(false);
  const whole = useQuery('errands.show', isWhole ? { ticket } : undefined, status);
  const preview = { text: previewOf(errand.text), answer: errand.answer && previewOf(errand.answer) };
  const { text, answer } = whole.data ?? preview;
  const isCut = preview.text !== errand.text || preview.answer !== errand.answer;
  const cancel = () => void call('errands.cancel', { ticket }).catch(reportFailure);
  const copy = async () => copyText((await call('errands.show', { ticket })).answer ?? '');

  return (
    <li aria-label={t('errands.route', { from: fromName, to: toName })}>
      <header>
        <Party id={from} name={fromName} />
        <ArrowRight />
        <Party id={to} name={toName} />
        <Tag tone={TONES[status]}>{t(`errands.${status}`)}</Tag>
        {errand.private && <Tag>{t('errands.private')}</Tag>}
        {endedAt !== null && !collected && <Tag>{t('errands.uncollected')}</Tag>}
        <small>
          <code>{ticket}</code> {formatMoment(createdAt)}
        </small>
      </header>
      <dl>
        <dt>{t('errands.task')}</dt>
        <dd>{text}</dd>
        {answer !== null && (
          <>
            <dt>{t('errands.answer')}</dt>
            <dd>{answer}</dd>
          </>
        )}
      </dl>
      {whole.error && <ErrorNote text={whole.error} />}
      <footer>
        <p className={styles.reason}>{reason}</p>
        {isCut && (
          <Button variant="quiet" onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? 'errands.less' : 'errands.whole')}
          </Button>
        )}
        {answer !== null && (
          <IconButton icon={Copy} label={t('errands.copy')} onClick={() => void copy().catch(reportFailure)} />
        )}
        {endedAt === null && (
          <Button variant="quiet" onClick={cancel}>
            {t('errands.cancel')}
          </Button>
        )}
      </footer>
    </li>
  );
}
