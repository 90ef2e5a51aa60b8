import type { ScopedDiff, Session } from '@belay/sdk';
import { Ellipsis, Keyboard, Undo2 } from 'lucide-react';
import { menuItems } from '../commands';
import { call } from '../connection';
import { DiffKeysDialog } from '../diff';
import { IconButton, Menu, reportFailure, showDialog, type MenuItem } from '../kit';
import { t } from '../strings';
import { offerUndo } from './actions';
import { markAll, showReverts, stageAll, unstageAll } from './commands';

interface Props {
  session: Session;
  checkout: string;
  diff: ScopedDiff | undefined;
}

function revertTurnItem({ session, checkout, diff }: Props): MenuItem[] {
  const turn = diff?.files.length ? diff.turn : undefined;
  if (!turn) return [];
  const revert = async () => offerUndo(checkout, await call('review.revertTurn', { session: session.id, turn }));
  return [{ label: t('revert.turn', { turn }), icon: Undo2, run: () => void revert().catch(reportFailure) }];
}

function itemsFor(props: Props): MenuItem[][] {
  const groups = [[markAll], [stageAll, unstageAll], [showReverts]];
  const [marking = [], staging = [], reverting = []] = menuItems(groups, { session: props.session });
  const help = { label: t('diff.keys'), icon: Keyboard, run: () => void showDialog(<DiffKeysDialog />) };
  return [marking, staging, [...revertTurnItem(props), ...reverting], [help]];
}

/** What applies to the whole of a diff. */
export function ChangesMenu(props: Props) {
  return (
    <Menu items={() => itemsFor(props)}>
      <IconButton icon={Ellipsis} label={t('review.actions')} />
    </Menu>
  );
}
