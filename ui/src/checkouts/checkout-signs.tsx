import type { Checkout, CheckoutStatus } from '@belay/sdk';
import { Tag } from '../kit';
import { formatCount, t } from '../strings';
import styles from './checkouts.module.css';

/** A checkout's branch, or without one its folder's name. */
export const labelOf = ({ branch, path }: Pick<Checkout, 'branch' | 'path'>) =>
  branch ?? path.slice(path.lastIndexOf('/') + 1);

const described = (label: string) => ({ role: 'img', 'aria-label': label, title: label });

function Changes({ status: { changedFiles, added, removed, partial } }: { status: CheckoutStatus }) {
  if (changedFiles === 0) return null;
  // Such as a binary, an empty or a renamed file.
  if (added + removed === 0) return <span>{t('checkout.files', { count: changedFiles })}</span>;
  return (
    <span {...described(t(partial ? 'checkout.linesAtLeast' : 'checkout.lines', { added, removed }))}>
      {added > 0 && <ins>{`${partial ? '≥' : '+'}${formatCount(added)}`}</ins>}{' '}
      {removed > 0 && <del>−{formatCount(removed)}</del>}
    </span>
  );
}

function Distance({ way, compared }: { way: 'ahead' | 'behind'; compared: CheckoutStatus['compared'] }) {
  if (!compared?.[way]) return null;
  return (
    <span {...described(t(`checkout.${way}`, { count: compared[way], to: compared.to }))}>
      {way === 'ahead' ? '↑' : '↓'}
      {formatCount(compared[way])}
    </span>
  );
}

/** A checkout's git status in a few signs. One that cannot be read says so, and never looks clean. */
export function CheckoutSigns({ checkout: { status, problem, branch } }: { checkout: Checkout }) {
  if (!status) {
    return (
      <span className={styles.signs} title={problem ?? t('common.loading')}>
        {problem ? <Tag tone="failed">{t('checkout.unreadable')}</Tag> : '…'}
      </span>
    );
  }
  const { inProgress, merged, compared } = status;
  return (
    <span className={styles.signs}>
      {inProgress && <Tag tone="waiting">{t(`checkout.${inProgress}`)}</Tag>}
      {!branch && !inProgress && <Tag>{t('checkout.detached')}</Tag>}
      {merged && <Tag tone="done">{t('checkout.merged')}</Tag>}
      <Changes status={status} />
      {!merged && <Distance way="ahead" compared={compared} />}
      {!merged && <Distance way="behind" compared={compared} />}
    </span>
  );
}
