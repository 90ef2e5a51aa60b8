import { DEFAULT_PROFILE, type AccountEntry } from '@belay/sdk';
import { useQuery } from '../connection';
import { Field, Select } from '../kit';
import { t } from '../strings';
import { fullestOf, shortText } from './gauge-text';
import { accountNamed, profileKey } from './naming';
import { useAccounts } from './use-accounts';

interface Props {
  provider: string;
  project: string;
  /** A profile's id, `default`, or empty for whichever the project uses. */
  value: string;
  onValue: (value: string) => void;
}

function labelOf({ name, login, quota }: AccountEntry): string {
  const fullest = fullestOf(quota);
  const standing = login?.loggedIn === false ? t('accounts.loggedOut') : fullest && shortText(fullest);
  return standing ? `${name} · ${standing}` : name;
}

/** For a new session. It is left out where there is nothing to choose. */
export function ProfileField({ provider, project, value, onValue }: Props) {
  const accounts = useAccounts(provider).data ?? [];
  const setting = useQuery('settings.get', { key: profileKey(provider), project }).data?.value;
  const { name, exists } = accountNamed(accounts, setting);
  if (accounts.length === 0 || (accounts.length === 1 && exists)) return null;
  const options = [
    { value: '', label: t('profile.ofProject', { name: exists ? name : t('profile.missing', { name }) }) },
    ...accounts.map((account) => ({ value: account.profile ?? DEFAULT_PROFILE, label: labelOf(account) })),
  ];
  return (
    <Field label={t('profile.label')}>
      <Select value={value} options={options} onValue={onValue} />
    </Field>
  );
}
