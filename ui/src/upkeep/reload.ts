import { socket } from '../connection';
import { isDialogOpen, reportOutcome } from '../kit';
import { t } from '../strings';

const reload = () => location.reload();

/** A page belongs to the build that served it, and its other files are gone once that is replaced. */
export function reloadAfterUpgrade(): void {
  let loadedBuild: string | undefined;
  socket.on('workspace', ({ host: { build } }) => {
    loadedBuild ??= build;
    if (build === loadedBuild) return;
    // A reload would lose what has been typed into the dialog.
    if (!isDialogOpen()) return reload();
    const action = { label: t('upkeep.reload'), run: reload };
    reportOutcome(t('upkeep.upgraded'), { notices: [t('upkeep.reloadHelp')], action });
  });
}
