import type { Checkout, Script, ScriptName } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Button, CodeBlock, ErrorNote, Tag, TextArea, useAction } from '../kit';
import { t } from '../strings';
import styles from './script-section.module.css';

interface Props {
  name: ScriptName;
  checkout: Checkout;
  script: Script | null;
  suggestion: string | null;
  onChanged: () => void;
}

function Standing({ script: { source, approved } }: { script: Script }) {
  if (source === 'setting') return <Tag>{t('scripts.private')}</Tag>;
  return <Tag tone={approved ? 'done' : 'waiting'}>{t(approved ? 'scripts.approved' : 'scripts.unapproved')}</Tag>;
}

/** One of a checkout's scripts, with the ways to approve or replace it. */
export function ScriptSection({ name, checkout: { path, project }, script, suggestion, onChanged }: Props) {
  const [draft, setDraft] = useState<string>();
  const { error, run } = useAction();
  const isPrivate = script?.source === 'setting';
  const shown = script?.text ?? suggestion;

  const save = (value: string) =>
    run(async () => {
      const setting = { key: `scripts.${name}`, project };
      await (value.trim() ? call('settings.set', { ...setting, value }) : call('settings.unset', setting));
      setDraft(undefined);
      onChanged();
    });
  const approve = (hash: string) => run(() => call('scripts.approve', { path, hash }).finally(onChanged));

  const button = (label: string, onClick: () => void) => (
    <Button variant="quiet" onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <section className={styles.script} aria-label={t(`scripts.${name}`)}>
      <header>
        <h3>{t(`scripts.${name}`)}</h3>
        {script && <Standing script={script} />}
        <span className="truncate">{t(`scripts.${name}Help`)}</span>
      </header>
      {draft === undefined ? (
        <>
          {!script && suggestion && <p>{t('scripts.suggested')}</p>}
          {shown !== null && <CodeBlock text={shown} />}
          <div className={styles.actions}>
            {shown === null && <p>{t('scripts.none')}</p>}
            {isPrivate && button(t('scripts.clear'), () => save(''))}
            {button(t(isPrivate ? 'scripts.edit' : 'scripts.write'), () => setDraft(isPrivate ? script.text : ''))}
            {script && !script.approved && button(t('scripts.approve'), () => approve(script.hash))}
            {!script && suggestion && button(t('scripts.take'), () => save(suggestion))}
          </div>
        </>
      ) : (
        <>
          <TextArea
            autoFocus
            monospace
            multiline
            rows={4}
            aria-label={t(`scripts.${name}`)}
            value={draft}
            onValue={setDraft}
          />
          <div className={styles.actions}>
            {button(t('common.cancel'), () => setDraft(undefined))}
            {button(t('common.save'), () => save(draft))}
          </div>
        </>
      )}
      {error && <ErrorNote text={error} />}
    </section>
  );
}
