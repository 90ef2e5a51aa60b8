import { isRunning, type AccountEntry, type Provider } from '@belay/sdk';
import { Ellipsis, FolderCog, LogIn, Pencil, Plus, Trash2 } from 'lucide-react';
import { call } from '../connection';
import { Button, Checkbox, IconButton, Menu, reportFailure, showDialog, Tag } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { AccountHeading } from './account-heading';
import styles from './accounts.module.css';
import { DefaultsDialog } from './defaults-dialog';
import { Gauges } from './gauges';
import { addProfile, logIn, removeProfile, renameProfile } from './profile-dialogs';

function menuOf(account: AccountEntry) {
  const again = account.login?.loggedIn ? 'profile.logInAgain' : 'profile.logIn';
  const ofProfile = [
    { label: t('profile.rename'), icon: Pencil, run: () => renameProfile(account) },
    { label: t('profile.remove'), icon: Trash2, run: () => removeProfile(account) },
  ];
  return [[{ label: t(again), icon: LogIn, run: () => void logIn(account) }], account.profile ? ofProfile : []];
}

function AccountRow({ account, provider, asking }: { account: AccountEntry; provider: Provider; asking: boolean }) {
  const count = useWorkspace(
    ({ sessions }) =>
      [...sessions.values()].filter(
        (each) => isRunning(each) && each.provider === provider.id && each.profile === account.profile,
      ).length,
  );
  const isLoggedOut = account.login?.loggedIn === false;
  return (
    <li aria-label={account.name}>
      <AccountHeading account={account}>
        {count > 0 && <Tag>{t('accounts.sessions', { count })}</Tag>}
        {isLoggedOut && (
          <Button icon={LogIn} onClick={() => void logIn(account)}>
            {t('profile.logIn')}
          </Button>
        )}
        {provider.rungs.includes('profile') && (
          <Menu items={() => menuOf(account)}>
            <IconButton icon={Ellipsis} label={t('accounts.actions')} />
          </Menu>
        )}
      </AccountHeading>
      {!isLoggedOut && <Gauges quota={account.quota} asking={asking} />}
    </li>
  );
}

function setWithToken(provider: string, value: boolean): void {
  call('settings.set', { key: `providers.${provider}.quotaWithToken`, value })
    .then(() => call('accounts.check', { provider, ask: ['quota'] }))
    .catch(reportFailure);
}

interface Props {
  provider: Provider;
  /** The default account comes first. */
  accounts: readonly AccountEntry[];
  asking: boolean;
}

export function ProviderAccounts({ provider, accounts, asking }: Props) {
  const [own] = accounts;
  if (!own) return null;
  return (
    <section aria-label={provider.name}>
      <header>
        <h2>{provider.name}</h2>
        {own.whyNoProfiles ? (
          <span>{own.whyNoProfiles}</span>
        ) : (
          <div className={styles.actions}>
            {accounts.length > 1 && (
              <Button
                variant="quiet"
                icon={FolderCog}
                onClick={() => showDialog(<DefaultsDialog provider={provider} />)}
              >
                {t('profile.defaults')}
              </Button>
            )}
            <Button variant="quiet" icon={Plus} onClick={() => addProfile(provider)}>
              {t('profile.add')}
            </Button>
          </div>
        )}
      </header>
      <ul className={styles.rows}>
        {accounts.map((account) => (
          <AccountRow
            key={account.profile}
            account={account}
            provider={provider}
            asking={asking && provider.rungs.includes('quota')}
          />
        ))}
      </ul>
      {own.quota.withToken !== null && (
        <Checkbox
          label={t('accounts.withToken')}
          help={t('accounts.withTokenHelp')}
          checked={own.quota.withToken}
          onValue={(value) => setWithToken(provider.id, value)}
        />
      )}
    </section>
  );
}
