import { isRunning, type Session } from '@belay/sdk';
import { UserRound } from 'lucide-react';
import { CommandButton } from '../commands';
import { FooterItem, useShowsInFooter } from '../footer';
import { Button, Popover } from '../kit';
import { showPage } from '../navigation';
import { t } from '../strings';
import { useProvider } from '../workspace';
import { AccountHeading } from './account-heading';
import styles from './accounts.module.css';
import { fullestOf, shortText } from './gauge-text';
import { AheadMark, GaugeBar, Gauges } from './gauges';
import { moveSession } from './move-dialog';
import { referenceTo } from './naming';
import { useAccounts, useChecking } from './use-accounts';

function AccountFacts({ session, hasQuota }: { session: Session; hasQuota: boolean }) {
  const accounts = useAccounts(session.provider).data ?? [];
  useChecking(hasQuota && isRunning(session) ? { ...referenceTo(session), ask: ['quota'] } : undefined);
  const account = accounts.find(({ profile }) => profile === session.profile);
  const showsQuota = useShowsInFooter('quota');
  if (!account) return null;
  const fullest = showsQuota && fullestOf(account.quota);
  return (
    <>
      <FooterItem label="footer.profile" icon={UserRound} value={accounts.length > 1 ? account.name : null} />
      {fullest && (
        <Popover
          label={t('quota.title')}
          trigger={
            <button type="button" className={styles.plan} title={t('quota.title')}>
              <GaugeBar gauge={fullest} />
              <span className="truncate">{shortText(fullest)}</span>
              <AheadMark gauge={account.quota.windows.find(({ ahead }) => ahead) ?? fullest} />
            </button>
          }
        >
          <div className={styles.details}>
            <AccountHeading account={account}>
              <Button variant="quiet" onClick={() => showPage('accounts')}>
                {t('accounts.page')}
              </Button>
            </AccountHeading>
            <Gauges quota={account.quota} />
            {accounts.length > 1 && <CommandButton command={moveSession} target={{ session }} />}
          </div>
        </Popover>
      )}
    </>
  );
}

/** The session's profile, and the window of its plan that is fullest. */
export function AccountFooter({ session }: { session: Session }) {
  const provider = useProvider(session.provider);
  return provider?.agent && <AccountFacts session={session} hasQuota={provider.rungs.includes('quota')} />;
}
