import type { Session } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Button, closeDialog, Dialog, Field, scrollIntoView, TextArea, useAction } from '../kit';
import { Markdown } from '../markdown';
import { t } from '../strings';
import styles from './control.module.css';

/** Side questions and their answers, which are kept only while it is open. */
export function AskDialog({ session: { id, name } }: { session: Session }) {
  const [text, setText] = useState('');
  const [exchanges, setExchanges] = useState<{ question: string; answer: string }[]>([]);
  const { pending, error, run } = useAction();
  const ask = async () => {
    const { answer } = await call('sessions.ask', { session: id, text });
    setExchanges((earlier) => [...earlier, { question: text, answer }]);
    setText('');
  };
  const actions = (
    <>
      <Button onClick={closeDialog}>{t('control.done')}</Button>
      <Button type="submit" variant="primary" disabled={!text.trim()} pending={pending}>
        {t('control.askAction')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('control.askTitle', { name })}
      description={t('control.askHelp')}
      error={error}
      actions={actions}
      onSubmit={() => text.trim() && run(ask)}
    >
      {exchanges.length > 0 && (
        <ol className={styles.exchanges} aria-label={t('control.exchanges')} aria-live="polite">
          {exchanges.map(({ question, answer }, index) => (
            <li key={index} ref={scrollIntoView}>
              <p dir="auto">{question}</p>
              <Markdown text={answer} />
            </li>
          ))}
        </ol>
      )}
      <Field label={t('control.question')}>
        <TextArea data-autofocus rows={2} readOnly={pending} value={text} onValue={setText} />
      </Field>
    </Dialog>
  );
}
