import type { Session } from '@belay/sdk';
import { CommandIconButton, runCommand } from '../commands';
import { Button, useAction } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { compareContenders } from './compare-dialog';
import { fieldOf, isIn } from './field';
import { CostSoFar, DiffSize, TimeWorked } from './figures';
import { keepContender } from './keep';
import styles from './races.module.css';

/** A contender's figures above its terminal, for as long as its race is undecided. */
export function RaceBar({ session }: { session: Session }) {
  const isOn = useWorkspace((state) => fieldOf(state, session).length > 0);
  const { pending, run } = useAction();
  if (!isOn || !isIn(session)) return null;
  const name = session.race.contender;
  return (
    <div role="group" aria-label={t('races.bar', { name })} className={styles.bar}>
      <div>
        <DiffSize session={session} />
        <CostSoFar session={session} />
        <TimeWorked session={session} />
      </div>
      <CommandIconButton command={compareContenders} target={{ session }} />
      <Button
        aria-label={t('races.keepNamed', { name })}
        pending={pending}
        onClick={() => run(() => runCommand(keepContender, { session }))}
      >
        {t('races.keepShort')}
      </Button>
    </div>
  );
}
