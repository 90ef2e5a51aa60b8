import type { Session } from '@belay/sdk';
import { Ellipsis } from 'lucide-react';
import { menuItems } from '../commands';
import { IconButton, Menu, type MenuItem } from '../kit';
import { t } from '../strings';
import { markAll, revertTurn, showDiffKeys, showReverts, stageAll, unstageAll } from './commands';

interface Props {
  session: Session;
  turn: number | null | undefined;
}

function itemsFor({ session, turn }: Props): MenuItem[][] {
  const groups = [[markAll], [stageAll, unstageAll], [revertTurn, showReverts], [showDiffKeys]];
  const withNumber = (item: MenuItem) =>
    turn && item.label === t(revertTurn.title) ? { ...item, label: t('revert.turn', { turn }) } : item;
  return menuItems(groups, { session }).map((group) => group.map(withNumber));
}

/** What applies to the whole of a diff. */
export function ChangesMenu(props: Props) {
  return (
    <Menu items={() => itemsFor(props)}>
      <IconButton icon={Ellipsis} label={t('review.actions')} />
    </Menu>
  );
}
