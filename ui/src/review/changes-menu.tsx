import type { ScopedDiff, Session } from '@belay/sdk';
import { CheckCheck, Ellipsis, History, Keyboard, Minus, Plus, Undo2, type LucideIcon } from 'lucide-react';
import { call } from '../connection';
import { DiffKeysDialog } from '../diff';
import { IconButton, Menu, reportFailure, showDialog, type MenuItem } from '../kit';
import { t } from '../strings';
import { mark, offerUndo, stage, unstage } from './actions';
import { RevertsDialog } from './reverts-dialog';

interface Props {
  session: Session;
  checkout: string;
  diff: ScopedDiff | undefined;
}

const item = (label: string, icon: LucideIcon, run: () => Promise<unknown>): MenuItem => ({
  label,
  icon,
  run: () => void run().catch(reportFailure),
});

function itemsFor({ session, checkout, diff }: Props): MenuItem[][] {
  const { files = [], staged = [], turn } = diff ?? {};
  const unreviewed = files.filter(({ reviewed }) => !reviewed);
  const unstaged = files.filter((file) => file.staged && file.staged !== 'wholly');
  const revertTurn = async (turn: number) =>
    offerUndo(checkout, await call('review.revertTurn', { session: session.id, turn }));
  return [
    unreviewed.length > 0 ? [item(t('review.markAll'), CheckCheck, () => mark(checkout, unreviewed))] : [],
    [
      ...(unstaged.length > 0 ? [item(t('stage.all'), Plus, () => stage(checkout, unstaged))] : []),
      ...(staged.length > 0 ? [item(t('stage.none'), Minus, () => unstage(checkout, staged))] : []),
    ],
    [
      ...(turn && files.length > 0 ? [item(t('revert.turn', { turn }), Undo2, () => revertTurn(turn))] : []),
      item(t('revert.command'), History, () => showDialog(<RevertsDialog checkout={checkout} />)),
    ],
    [item(t('diff.keys'), Keyboard, () => showDialog(<DiffKeysDialog />))],
  ];
}

/** What applies to the whole of a diff. */
export function ChangesMenu(props: Props) {
  return (
    <Menu items={() => itemsFor(props)}>
      <IconButton icon={Ellipsis} label={t('review.actions')} />
    </Menu>
  );
}
