import type { Session } from '@belay/sdk';
import { ChevronDown, GitBranch } from 'lucide-react';
import { labelOf } from '../checkouts';
import { Menu } from '../kit';
import { t } from '../strings';
import { useCheckout } from '../workspace';
import { checkoutMenu } from '../worktrees';
import styles from './stage.module.css';

/** A session's branch, which opens the menu of its checkout while that exists. */
export function BranchMenu({ session }: { session: Session }) {
  const checkout = useCheckout(session.checkout);
  const label = checkout ? labelOf(checkout) : session.branch;
  if (!label) return null;
  const branch = (
    <>
      <GitBranch />
      <code className="truncate">{label}</code>
    </>
  );
  if (!checkout) return <span className={styles.fact}>{branch}</span>;
  return (
    <Menu items={() => checkoutMenu(checkout)}>
      <button className={styles.fact} title={t('checkout.actions')}>
        {branch}
        <ChevronDown />
      </button>
    </Menu>
  );
}
