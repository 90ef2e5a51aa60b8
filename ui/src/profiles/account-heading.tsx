import type { AccountEntry } from '@belay/sdk';
import type { ReactNode } from 'react';
import { Tag } from '../kit';
import { t } from '../strings';
import styles from './accounts.module.css';

/** An account's name, and who is logged in to it. Its children stand at the end of the line. */
export function AccountHeading({ account, children }: { account: AccountEntry; children?: ReactNode }) {
  const { name, login, quota } = account;
  const who = login?.email ?? (login?.loggedIn ? t('accounts.loggedIn') : undefined);
  const text = [...new Set([who, login?.detail, quota.plan].filter(Boolean))].join(' · ');
  return (
    <div className={styles.heading}>
      <strong className="truncate">{name}</strong>
      {login?.loggedIn === false && <Tag tone="waiting">{t('accounts.loggedOut')}</Tag>}
      <span className={`truncate ${styles.who}`} title={text}>
        {text}
      </span>
      {children}
    </div>
  );
}
