import type { Session } from '@belay/sdk';
import { useEffect, useState } from 'react';
import { call } from '../connection';
import { reportFailure } from '../kit';
import { t } from '../strings';
import styles from './control.module.css';

/** A click that comes sooner than this was meant for the dialog before. */
const ARMING_MS = 600;

function Choices({ session, dialog: { id, choices } }: { session: string; dialog: NonNullable<Session['waiting']> }) {
  const [chosen, setChosen] = useState<string>();
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const isLive = isArmed && chosen === undefined;
  const answer = (choice: string) => {
    if (!isLive) return;
    setChosen(choice);
    void call('sessions.answer', { session, choice, dialog: id })
      .catch(reportFailure)
      .finally(() => setChosen(undefined));
  };
  return (
    <div role="group" aria-label={t('control.answers')} className={styles.choices}>
      {choices.map((choice, index) => (
        <button
          key={index}
          className="truncate"
          title={choice}
          aria-busy={choice === chosen}
          aria-disabled={!isLive}
          onClick={() => answer(choice)}
        >
          {choice}
        </button>
      ))}
    </div>
  );
}

/** Each dialog gets buttons of its own, so neither the focus nor a second click carries over to the next. */
export function AnswerButtons({ session: { id, waiting, controls, setup } }: { session: Session }) {
  const isBelaysOwn = setup === 'approval' || setup === 'failed';
  // A script is approved where it can be read, which is in its terminal.
  if (!waiting?.choices.length || !controls.includes('answer') || isBelaysOwn) return null;
  return <Choices key={waiting.id} session={id} dialog={waiting} />;
}
