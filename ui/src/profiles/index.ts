import { registerCommands } from '../commands';
import { addSessionCommands } from '../sessions';
import { addPage, addSidebarButton, fillSlot } from '../slots';
import { AccountFooter } from './account-footer';
import { AccountsPage, refreshAccounts, showAccounts } from './accounts-page';
import { finishLogin, LoginBar } from './login-bar';
import { MoveOffer, moveSession } from './move-dialog';

export { ProfileField } from './profile-field';

export function installProfiles(): void {
  addPage('accounts', AccountsPage);
  registerCommands([showAccounts, refreshAccounts, finishLogin]);
  addSessionCommands([moveSession]);
  addSidebarButton(showAccounts);
  fillSlot('footer', AccountFooter);
  fillSlot('paneHeader', MoveOffer);
  fillSlot('paneBar', LoginBar);
}
