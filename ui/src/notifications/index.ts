import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { onWorkspaceChange } from '../workspace';
import { AllowDesktopButton, allowDesktop } from './permission';
import { PanePresence, reportPresence } from './presence';
import { presentNotifications, showCard } from './present';
import { followNotifications } from './standing';

export { showCountInIcon } from './counted-icon';
export { useNewsCount } from './standing';

/** A click on a notification that the host showed opens a link that names its session. */
function showLinkedCard(): void {
  const id = new URLSearchParams(location.hash.slice(1)).get('session');
  if (!id) return;
  const stop = onWorkspaceChange(() => {
    stop();
    showCard(id);
  });
}

export function installNotifications(): void {
  registerCommands([allowDesktop]);
  fillSlot('sidebarButton', AllowDesktopButton);
  fillSlot('paneBar', PanePresence);
  reportPresence();
  followNotifications();
  presentNotifications();
  showLinkedCard();
}
