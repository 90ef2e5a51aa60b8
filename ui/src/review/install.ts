import { FileDiff } from 'lucide-react';
import { lazy } from 'react';
import { registerCommands } from '../commands';
import { addDockTab, dockCommand, installDock } from '../dock';
import { fillSlot } from '../slots';
import { UnreviewedSign } from './unreviewed-sign';
import { CHANGES_TAB, focusChanges } from './view-state';

const ChangesTab = lazy(async () => ({ default: (await import('./changes-tab')).ChangesTab }));

const reviewChanges = dockCommand({
  id: 'review.show',
  title: 'review.command',
  icon: FileDiff,
  shortcut: { chord: 'app', letter: 'C' },
  run: focusChanges,
});

export function installReview(): void {
  installDock();
  addDockTab({ id: CHANGES_TAB, title: 'review.tab', order: 10, View: ChangesTab });
  registerCommands([reviewChanges]);
  fillSlot('checkoutSign', UnreviewedSign);
}
