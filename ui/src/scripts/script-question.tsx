import type { Session } from '@belay/sdk';
import { call } from '../connection';
import { Bar, Button, focusHome, reportFailure } from '../kit';
import { t } from '../strings';

/** Buttons for what Belay itself asks in a card. The script and its output are in the terminal. */
export function ScriptQuestion({ session: { id, setup, waiting } }: { session: Session }) {
  if (!waiting || (setup !== 'approval' && setup !== 'failed')) return null;
  const answer = (choice: string) => {
    call('sessions.answer', { session: id, choice, dialog: waiting.id }).catch(reportFailure);
    focusHome();
  };
  return (
    <Bar text={t(`scripts.${setup}`)} failed={setup === 'failed'}>
      {waiting.choices.map((choice) => (
        <Button key={choice} onClick={() => answer(choice)}>
          {choice}
        </Button>
      ))}
    </Bar>
  );
}
