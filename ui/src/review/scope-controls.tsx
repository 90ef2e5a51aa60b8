import type { DiffScope, ScopedDiff, Session } from '@belay/sdk';
import { LineCounts } from '../diff';
import { Select, Switcher } from '../kit';
import { t } from '../strings';
import styles from './review.module.css';
import { chooseScope, chooseTurn, SCOPE_NAMES, type ScopeName } from './view-state';

export function ScopeSwitch({ name }: { name: ScopeName }) {
  const options = SCOPE_NAMES.map((value) => ({ value, label: t(`review.scope.${value}`) }));
  return <Switcher label={t('review.scope')} options={options} value={name} onValue={chooseScope} />;
}

function TurnPicker({ session, turn }: { session: Session; turn: number | 'last' }) {
  const turns = Array.from({ length: session.turns }, (_, index) => session.turns - index);
  return (
    <Select
      aria-label={t('review.scope.turn')}
      value={String(turn)}
      options={[
        { value: 'last', label: t('review.latestTurn') },
        ...turns.map((each) => ({ value: String(each), label: t('review.turn', { turn: each }) })),
      ]}
      onValue={(value) => chooseTurn(session, Number(value) || undefined)}
    />
  );
}

function captionOf(name: ScopeName, { base, turn }: ScopedDiff): string {
  if (turn !== null) return t('review.caption.turn', { turn });
  if (name === 'uncommitted' || name === 'unreviewed') return t(`review.caption.${name}`);
  return base === null ? t('review.caption.baseless') : t('review.caption.branch', { base });
}

interface Props {
  session: Session;
  name: ScopeName;
  scope: DiffScope;
  diff: ScopedDiff | undefined;
}

/** Says what is being compared, and how much of it there is. */
export function ScopeLine({ session, name, scope, diff }: Props) {
  const files = diff?.files ?? [];
  const total = (count: 'added' | 'removed') => files.reduce((sum, file) => sum + file[count], 0);
  return (
    <div className={styles.scopeLine}>
      {typeof scope === 'object' && <TurnPicker session={session} turn={scope.turn} />}
      <p>{diff && captionOf(name, diff)}</p>
      {files.length > 0 && <span>{t('checkout.files', { count: files.length })}</span>}
      <LineCounts added={total('added')} removed={total('removed')} />
    </div>
  );
}
