import { registerCommands } from '../commands';
import { addDockTab } from '../dock';
import { addSessionCommands } from '../sessions';
import { addPage, addSidebarButton, fillSlot } from '../slots';
import { exportConversation } from './export';
import { forkElsewhere, forkSession } from './fork';
import { HandOverMark } from './hand-over-mark';
import { HistoryPage, showHistory } from './history-page';
import { showTurns, TurnsTab } from './turns-tab';

export { FamilyToggle, unfoldFamiliesOf, useFoldedMembers } from './family-rows';
export { openConversation } from './reader';

export function installConversations(): void {
  addSessionCommands([forkSession, forkElsewhere]);
  registerCommands([showHistory, showTurns, exportConversation]);
  addPage('history', HistoryPage);
  addDockTab({ id: 'turns', title: 'turns.title', order: 30, View: TurnsTab });
  addSidebarButton(showHistory);
  fillSlot('cardMark', HandOverMark);
}
