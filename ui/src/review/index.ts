import { lazy } from 'react';
import { registerCommands } from '../commands';
import { addDockTab } from '../dock';
import { fillSlot } from '../slots';
import { reviewCommands } from './commands';
import { UnreviewedSign } from './unreviewed-sign';
import { CHANGES_TAB } from './view-state';

export { useLive } from './use-live';
export { showTurnDiff } from './view-state';

const ChangesTab = lazy(async () => ({ default: (await import('./changes-tab')).ChangesTab }));

export function installReview(): void {
  addDockTab({ id: CHANGES_TAB, title: 'review.tab', order: 10, View: ChangesTab });
  registerCommands(reviewCommands);
  fillSlot('checkoutSign', UnreviewedSign);
}
