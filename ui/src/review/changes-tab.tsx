import type { Session } from '@belay/sdk';
import { useEffect } from 'react';
import { DiffOptions } from '../diff-controls';
import { Bar, ErrorNote, Loading } from '../kit';
import { t } from '../strings';
import { ChangesMenu } from './changes-menu';
import { FooterBar } from './footer-bar';
import { Placeholder } from './placeholder';
import styles from './review.module.css';
import { ReviewedDiff } from './reviewed-diff';
import { ScopeLine, ScopeSwitch } from './scope-controls';
import { TurnExchange } from './turn-exchange';
import { useLive } from './use-live';
import { useAsShownChanges, useFocusWanted, useScope } from './view-state';

/** Nobody reads more, and a list of them would be felt in the terminal. */
const MOST_FILES = 5000;

interface Props {
  session: Session;
  checkout: string;
}

function Changes({ session, checkout }: Props) {
  const { name, scope } = useScope(session);
  const hasNoTurn = name === 'turn' && session.turns === 0;
  const question = hasNoTurn ? undefined : { session: session.id, scope, limit: MOST_FILES, watch: true };
  const { data: diff, error } = useLive('review.diff', question, checkout, name === 'turn' && session.turns);
  const omission = diff?.omitted ? [t('review.omitted', { count: diff.omitted })] : [];
  useAsShownChanges(session.id, checkout, diff);
  useEffect(() => () => useFocusWanted.setState(false), []);

  return (
    <div className={styles.tab}>
      <div className={styles.toolbar}>
        <ScopeSwitch name={name} />
        <div>
          <DiffOptions />
          <ChangesMenu session={session} turn={diff?.turn} />
        </div>
      </div>
      {!hasNoTurn && <ScopeLine session={session} name={name} scope={scope} diff={diff} />}
      {diff?.turn && <TurnExchange session={session} turn={diff.turn} />}
      {diff && error && <Bar failed text={error} />}
      {[...(diff?.notices ?? []), ...omission].map((text) => (
        <Bar key={text} text={text} />
      ))}
      {diff ? (
        <>
          <ReviewedDiff key={`${name} ${diff.turn}`} checkout={checkout} name={name} diff={diff} />
          <FooterBar session={session} checkout={checkout} diff={diff} />
        </>
      ) : hasNoTurn ? (
        <Placeholder title={t('review.noTurn')} help={t('review.noTurnHelp')} />
      ) : error ? (
        <div className={styles.failure}>
          <ErrorNote text={error} />
        </div>
      ) : (
        <Loading />
      )}
    </div>
  );
}

export function ChangesTab({ session }: { session: Session }) {
  const { checkout } = session;
  if (checkout) return <Changes session={session} checkout={checkout} />;
  return <Placeholder title={t('review.noRepository')} help={t('review.noRepositoryHelp')} />;
}
