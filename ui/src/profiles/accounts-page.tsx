import type { AccountEntry } from '@belay/sdk';
import { RefreshCw, UsersRound } from 'lucide-react';
import { CommandButton, type Command } from '../commands';
import { Answered } from '../connection';
import { Button, EmptyState, reportFailure, useAction } from '../kit';
import { showPage } from '../navigation';
import { showProviders } from '../providers';
import { PageFrame } from '../slots';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { ProviderAccounts } from './provider-accounts';
import { checkNow, useAccounts, useChecking } from './use-accounts';

function Sections({ accounts }: { accounts: readonly AccountEntry[] }) {
  const providers = useWorkspace((state) => state.providers) ?? [];
  const asking = useChecking({});
  const { pending, run } = useAction();
  if (accounts.length === 0) {
    return (
      <EmptyState
        title={t('accounts.none')}
        help={t('accounts.noneHelp')}
        actions={<CommandButton command={showProviders} />}
      />
    );
  }
  return (
    <>
      <section>
        <header>
          <span>{t('accounts.help')}</span>
          <Button
            variant="quiet"
            icon={RefreshCw}
            pending={pending || asking}
            onClick={() => run(() => checkNow().catch(reportFailure))}
          >
            {t('accounts.refresh')}
          </Button>
        </header>
      </section>
      {providers.map((provider) => (
        <ProviderAccounts
          key={provider.id}
          provider={provider}
          accounts={accounts.filter((account) => account.provider === provider.id)}
          asking={asking}
        />
      ))}
    </>
  );
}

export function AccountsPage() {
  return (
    <PageFrame icon={UsersRound} title={t('accounts.page')}>
      <Answered query={useAccounts()}>{(accounts) => <Sections accounts={accounts} />}</Answered>
    </PageFrame>
  );
}

export const showAccounts: Command = {
  id: 'window.accounts',
  title: 'accounts.show',
  group: 'group.window',
  icon: UsersRound,
  shortcut: { chord: 'app', letter: 'Q' },
  run: () => showPage('accounts'),
};

export const refreshAccounts: Command = {
  id: 'accounts.refresh',
  title: 'command.refreshAccounts',
  group: 'group.window',
  icon: RefreshCw,
  run: () => {
    showPage('accounts');
    return checkNow();
  },
};
