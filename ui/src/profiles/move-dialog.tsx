import type { AccountEntry, Session } from '@belay/sdk';
import { ArrowRightLeft } from 'lucide-react';
import { useState } from 'react';
import { applies, CommandButton, sessionCommand } from '../commands';
import { Answered, call } from '../connection';
import { Button, closeDialog, FormDialog, Note, showDialog, Tag } from '../kit';
import { select, showPage } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { providerOf } from '../workspace';
import { AccountHeading } from './account-heading';
import styles from './accounts.module.css';
import { Gauges } from './gauges';
import { referenceTo } from './naming';
import { useAccounts, useChecking } from './use-accounts';

function manageAccounts(): void {
  closeDialog();
  showPage('accounts');
}

/** Nothing is chosen beforehand: which account pays is always the user's choice. */
function MoveDialog({ session }: { session: Session }) {
  const query = useAccounts(session.provider);
  const asking = useChecking({ provider: session.provider });
  const [chosen, setChosen] = useState<string>();

  const toChoice = (account: AccountEntry) => {
    const { profile } = referenceTo(account);
    const isCurrent = account.profile === session.profile;
    const isLoggedOut = account.login?.loggedIn === false;
    return (
      <label key={profile}>
        <input
          type="radio"
          name="profile"
          aria-label={account.name}
          disabled={isCurrent || isLoggedOut}
          checked={profile === chosen}
          onChange={() => setChosen(profile)}
        />
        <AccountHeading account={account}>{isCurrent && <Tag>{t('move.current')}</Tag>}</AccountHeading>
        {!isLoggedOut && <Gauges quota={account.quota} asking={asking} />}
      </label>
    );
  };
  const move = (profile: string) =>
    call('sessions.move', { session: session.id, profile, size: paneSize() }).then(select);

  return (
    <FormDialog
      title={t('move.title', { name: session.name })}
      description={t('move.help')}
      action={t('move.action')}
      submit={chosen === undefined ? undefined : () => move(chosen)}
      extra={
        <Button variant="quiet" onClick={manageAccounts}>
          {t('accounts.page')}
        </Button>
      }
    >
      <Answered query={query}>
        {(accounts) => (
          <div role="radiogroup" aria-label={t('profile.label')} className={styles.choices}>
            {accounts.map(toChoice)}
            {accounts.every(({ profile }) => profile === session.profile) && <Note text={t('move.alone')} />}
          </div>
        )}
      </Answered>
    </FormDialog>
  );
}

export const moveSession = sessionCommand({
  id: 'session.move',
  title: 'move.command',
  icon: ArrowRightLeft,
  when: (session) => providerOf(session)?.rungs.includes('profile') ?? false,
  run: (session) => showDialog(<MoveDialog session={session} />),
});

function MoveButton({ session }: { session: Session }) {
  const hasOther = useAccounts(session.provider).data?.some(({ profile }) => profile !== session.profile);
  return hasOther && <CommandButton command={moveSession} target={{ session }} />;
}

/** Offered where a usage limit has stopped the work, and there is another account. */
export function MoveOffer({ session }: { session: Session }) {
  return session.limit && applies(moveSession, { session }) && <MoveButton session={session} />;
}
