import { loopbackPortOf } from '@belay/sdk';
import { runCommand } from '../commands';
import { call, reportUnlessDisconnected, socket } from '../connection';
import { reportOutcome } from '../kit';
import { isAppWindow, tunnelId } from '../links';
import { t } from '../strings';
import { quitBelay } from './quit-dialog';

/** Nobody takes the closing of a tab for quitting, and a window elsewhere is not on the host's desktop. */
function isAppOnHostsDesktop(): boolean {
  const isApp = isAppWindow() || matchMedia('(display-mode: standalone)').matches;
  return isApp && !tunnelId() && loopbackPortOf(new URL(location.href)) !== undefined;
}

function showNotice(): void {
  reportOutcome(t('desktop.keptRunning'), {
    notices: [t('desktop.keptRunningHelp')],
    action: { label: t(quitBelay.title), run: () => runCommand(quitBelay, {}) },
  });
}

/** Lets the host know when this window closes, and says what the host could not say last time. */
export function attendAsApp(): void {
  socket.on('workspace', () => {
    if (!isAppOnHostsDesktop()) return;
    call('desktop.attend', {}).then(
      ({ showClosingNotice }) => showClosingNotice && showNotice(),
      reportUnlessDisconnected,
    );
  });
}
