import type { Session, Turn, TurnStep } from '@belay/sdk';
import { FileDiff, Pencil } from 'lucide-react';
import { useState } from 'react';
import { closeDialog, IconButton, Tag } from '../kit';
import { Markdown } from '../markdown';
import { showTurnDiff } from '../review';
import { formatList, formatMoment, formatUsd, t } from '../strings';
import { useSession } from '../workspace';
import { PromptEditor } from './prompt-editor';
import styles from './turns.module.css';
import { Versions } from './versions';

function Typed({ text }: { text: string }) {
  return (
    <p className={styles.prompt} dir="auto">
      {text}
    </p>
  );
}

function Step({ step }: { step: TurnStep }) {
  if (step.type === 'followUp') return <Typed text={step.text} />;
  if (step.type === 'said') return <Markdown text={step.text} />;
  return (
    <p className={styles.tool}>
      {step.name}
      <code className="truncate" title={step.detail ?? undefined}>
        {step.detail}
      </code>
      {step.failed && <Tag tone="failed">{t('turns.toolFailed')}</Tag>}
    </p>
  );
}

/** Drawn only when unfolded, since a turn can have hundreds. */
function Steps({ turn: { steps, answer } }: { turn: Turn }) {
  const [isOpen, setOpen] = useState(false);
  const tools = steps.flatMap((step) => (step.type === 'tool' ? step.name : []));
  const all = () => steps.map((step, at) => <Step key={at} step={step} />);
  if (tools.length === 0) return all();
  const lastWords = answer === null ? steps.findLast(({ type }) => type === 'said') : undefined;
  const shownAnyway = steps.filter((step) => step.type === 'followUp' || step === lastWords);
  return (
    <>
      <details className={styles.steps} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t('turns.tools', { count: tools.length, names: formatList([...new Set(tools)]) })}</summary>
        {isOpen && <div>{all()}</div>}
      </details>
      {!isOpen && shownAnyway.map((step, at) => <Step key={at} step={step} />)}
    </>
  );
}

function Files({ turn: { files, diff } }: { turn: Turn }) {
  const session = useSession(diff?.session ?? null);
  if (files.length === 0) return null;
  const showDiff = () => {
    if (!session || !diff) return;
    closeDialog();
    showTurnDiff(session, diff.turn);
  };
  return (
    <p className={styles.files}>
      <FileDiff />
      <code>{formatList(files)}</code>
      {session && (
        <button type="button" onClick={showDiff}>
          {t('turns.diff')}
        </button>
      )}
    </p>
  );
}

interface Props {
  turn: Turn;
  /** Without one, the turn is only read. */
  session: Session | undefined;
  canBranch: boolean;
}

export function TurnView({ turn, session, canBranch }: Props) {
  const [isEditing, setEditing] = useState(false);
  const { at, costUsd, answer, stopped } = turn;
  const title = t('turns.number', { turn: turn.turn });
  return (
    <li className={styles.turn} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span>
          {[at !== null && formatMoment(at), costUsd !== null && formatUsd(costUsd)].filter(Boolean).join(' · ')}
        </span>
        {session && <Versions session={session} turn={turn.turn} />}
        {session && <IconButton icon={Pencil} label={t('turns.edit')} onClick={() => setEditing(true)} />}
      </header>
      {session && isEditing ? (
        <PromptEditor session={session} turn={turn} canBranch={canBranch} onClose={() => setEditing(false)} />
      ) : (
        <Typed text={turn.prompt} />
      )}
      <Steps turn={turn} />
      {answer !== null && <Markdown text={answer} />}
      {stopped && (
        <p className={styles.stopped}>
          <Tag tone={stopped.outcome === 'interrupted' ? undefined : 'failed'}>{t(`turns.${stopped.outcome}`)}</Tag>
          {stopped.reason}
        </p>
      )}
      <Files turn={turn} />
      {turn.compacted && <p className={styles.compacted}>{t('turns.compacted')}</p>}
    </li>
  );
}
