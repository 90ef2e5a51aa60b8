import type { AccountEntry, Provider } from '@belay/sdk';
import { call, useQuery } from '../connection';
import { Button, closeDialog, Dialog, Field, reportFailure, Select } from '../kit';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import { accountNamed, profileKey } from './naming';
import { useAccounts } from './use-accounts';

interface RowProps {
  label: string;
  provider: string;
  /** Without one, all projects. */
  project?: string;
  accounts: readonly AccountEntry[];
}

function DefaultRow({ label, provider, project, accounts }: RowProps) {
  const where = { key: profileKey(provider), project };
  const { data, refresh } = useQuery('settings.get', where);
  const { name, exists } = accountNamed(accounts, data?.value);
  const inherits = project !== undefined && data?.source !== 'project';
  const options = [
    ...(project === undefined ? [] : [{ value: '', label: t('profile.asEverywhere') }]),
    ...accounts.map((account) => ({ value: account.name, label: account.name })),
    ...(exists || inherits ? [] : [{ value: name, label: t('profile.missing', { name }) }]),
  ];
  const choose = (value: string) =>
    void (value ? call('settings.set', { ...where, value }) : call('settings.unset', where)).then(
      refresh,
      reportFailure,
    );
  return (
    <Field label={label}>
      <Select disabled={!data} value={inherits ? '' : name} options={options} onValue={choose} />
    </Field>
  );
}

/** Each choice is saved as it is made. */
export function DefaultsDialog({ provider }: { provider: Provider }) {
  const { projects, host } = useWorkspace(({ projects, host }) => ({ projects, host }));
  const shared = { provider: provider.id, accounts: useAccounts(provider.id).data ?? [] };
  return (
    <Dialog
      size="small"
      title={t('profile.defaultsTitle', { provider: provider.name })}
      actions={<Button onClick={closeDialog}>{t('login.close')}</Button>}
    >
      <DefaultRow {...shared} label={t('profile.everywhere')} />
      {projects
        .filter(({ open }) => open)
        .map(({ path }) => (
          <DefaultRow {...shared} key={path} label={shortenHome(path, host.userHome)} project={path} />
        ))}
    </Dialog>
  );
}
