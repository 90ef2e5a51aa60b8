import type { AccountEntry, Provider } from '@belay/sdk';
import { useState } from 'react';
import { call } from '../connection';
import { Field, FormDialog, reportFailure, showDialog, TextInput } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { referenceTo } from './naming';

export function logIn(account: AccountEntry): Promise<void> {
  return call('profiles.login', { ...referenceTo(account), size: paneSize() }).then(select, reportFailure);
}

interface NameProps {
  title: string;
  description?: string;
  action: string;
  initial?: string;
  save: (name: string) => Promise<unknown>;
}

function NameDialog({ initial = '', save, ...dialog }: NameProps) {
  const [name, setName] = useState(initial);
  return (
    <FormDialog {...dialog} size="small" submit={name.trim() ? () => save(name) : undefined}>
      <Field label={t('profile.name')}>
        <TextInput data-autofocus maxLength={60} placeholder={t('profile.nameHint')} value={name} onValue={setName} />
      </Field>
    </FormDialog>
  );
}

export function addProfile({ id, name: provider }: Provider): void {
  showDialog(
    <NameDialog
      title={t('profile.addTitle', { provider })}
      description={t('accounts.help')}
      action={t('profile.addAction')}
      save={(name) => call('profiles.add', { name, provider: id }).then(logIn)}
    />,
  );
}

export function renameProfile(account: AccountEntry): void {
  showDialog(
    <NameDialog
      title={t('profile.renameTitle', { name: account.name })}
      action={t('profile.renameAction')}
      initial={account.name}
      save={(name) => call('profiles.rename', { ...referenceTo(account), name })}
    />,
  );
}

export function removeProfile(account: AccountEntry): void {
  showDialog(
    <FormDialog
      size="small"
      title={t('profile.removeTitle', { name: account.name })}
      description={t('profile.removeHelp')}
      variant="danger"
      action={t('profile.removeAction')}
      submit={() => call('profiles.remove', referenceTo(account))}
    />,
  );
}
