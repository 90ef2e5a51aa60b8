import type { MergeMethod } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, Message, Note, Select } from '../kit';
import { t } from '../strings';
import styles from './pulls.module.css';
import { Standing } from './standing';
import type { Shown } from './view-state';

/** It holds the pull request as it was shown when the dialog opened, whatever the page behind it learns since. */
export function MergeDialog({ project, pull }: Shown) {
  const { number, title, base, head, methods, blocked } = pull;
  const [method, setMethod] = useState(methods[0]);
  return (
    <FormDialog
      title={t('pulls.merge.title', { number, base })}
      description={title}
      action={t('pulls.merge.action')}
      submit={method && (() => call('pulls.merge', { project, number, head, method }))}
    >
      <div className={styles.tags}>
        <Standing pull={pull} />
      </div>
      <Message text={t('pulls.merge.help', { head: head.slice(0, 7) })} />
      {blocked && <Note text={t('pulls.merge.blocked', { base })} />}
      <Field label={t('pulls.merge.method')}>
        <Select
          data-autofocus
          value={method}
          options={methods.map((value) => ({ value, label: t(`pulls.merge.${value}`) }))}
          onValue={(value) => setMethod(value as MergeMethod)}
        />
      </Field>
    </FormDialog>
  );
}
