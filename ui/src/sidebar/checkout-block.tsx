import type { Checkout } from '@belay/sdk';
import { ChevronRight, Ellipsis, GitBranch } from 'lucide-react';
import { CheckoutSigns, labelOf } from '../checkouts';
import { runCommand } from '../commands';
import { unfoldFamiliesOf, useFoldedMembers } from '../conversations';
import { ContextMenu, IconButton, Menu } from '../kit';
import { checkoutFold, toggleFold, useFolded } from '../navigation';
import { newSessionHere } from '../new-session';
import { Slot } from '../slots';
import { t } from '../strings';
import { placeOf, unfiledSessionsOf, useCheckout, useIsFiltering, usePassingIds } from '../workspace';
import { checkoutMenu } from '../worktrees';
import { Card } from './card';
import styles from './checkout-block.module.css';
import { FoldedNews } from './folded-news';
import sidebarStyles from './sidebar.module.css';

interface RowProps {
  checkout: Checkout;
  ids: string[];
  folded: boolean;
  onToggle: () => void;
}

/** A click folds its cards away, or where it has none starts the first. */
function CheckoutRow({ checkout, ids, folded, onToggle }: RowProps) {
  const { path, problem } = checkout;
  const isEmpty = ids.length === 0;
  const items = () => checkoutMenu(checkout);
  return (
    <ContextMenu items={items}>
      <div>
        <div className={sidebarStyles.row}>
          <button
            className={styles.name}
            title={path}
            aria-expanded={isEmpty ? undefined : !folded}
            onClick={() => (isEmpty ? void runCommand(newSessionHere, { checkout }) : onToggle())}
          >
            {isEmpty ? <GitBranch /> : <ChevronRight className={sidebarStyles.chevron} />}
            <code className="truncate">{labelOf(checkout)}</code>
            {folded && <FoldedNews ids={ids} />}
            <Slot name="checkoutSign" about={{ checkout }} />
            <CheckoutSigns checkout={checkout} />
          </button>
          <Menu items={items}>
            <IconButton icon={Ellipsis} label={t('checkout.actions')} />
          </Menu>
        </div>
        {problem && <p className={styles.problem}>{problem}</p>}
      </div>
    </ContextMenu>
  );
}

/** The cards of one place in a project, under its git status if it is a checkout. */
export function CheckoutBlock({ project, place }: { project: string; place: string }) {
  const checkout = useCheckout(place);
  const isFiltering = useIsFiltering();
  const ids = usePassingIds((state) => unfiledSessionsOf(state, project).filter((each) => placeOf(each) === place));
  const inFamilyRows = useFoldedMembers(project);
  const shown = isFiltering ? ids : ids.filter((id) => !inFamilyRows.includes(id));
  const isFoldedByHand = useFolded(checkoutFold(place));
  const folded = (isFoldedByHand || shown.length === 0) && checkout !== undefined;
  const toggle = () => (isFoldedByHand || shown.length > 0 ? toggleFold(checkoutFold(place)) : unfoldFamiliesOf(ids));
  if (isFiltering && ids.length === 0) return null;
  return (
    <div role="group" aria-label={checkout && labelOf(checkout)}>
      {checkout && <CheckoutRow checkout={checkout} ids={ids} folded={folded} onToggle={toggle} />}
      {!folded && (
        <ul className={checkout && styles.cards}>
          {shown.map((id) => (
            <Card key={id} id={id} />
          ))}
        </ul>
      )}
    </div>
  );
}
