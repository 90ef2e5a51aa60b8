import { isRunning, type Session } from '@belay/sdk';
import { Box, PackageOpen } from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { confirm } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { workspace } from '../workspace';

const canChoose = (session: Session) => !isRunning(session) && !session.sandbox;

async function resume({ id }: Session, sandbox: boolean): Promise<void> {
  select(await call('sessions.resume', { session: id, size: paneSize(), sandbox }));
}

export const resumeConfined = sessionCommand({
  id: 'sandbox.resume',
  title: 'sandbox.resume',
  icon: Box,
  when: canChoose,
  run: (session) => resume(session, true),
});

const hasConfinedNeighbour = ({ checkout, cwd }: Session) =>
  [...workspace().sessions.values()].some(
    (other) => other.sandbox && (other.checkout ?? other.cwd) === (checkout ?? cwd),
  );

/** A plain resume is refused where a confined session has worked since. */
export const resumeUnconfined = sessionCommand({
  id: 'sandbox.resumeUnconfined',
  title: 'sandbox.resumeUnconfined',
  icon: PackageOpen,
  when: (session) => canChoose(session) && hasConfinedNeighbour(session),
  async run(session) {
    const question = {
      title: t('sandbox.resumeUnconfinedTitle', { name: session.name }),
      help: t('sandbox.wasConfined'),
      action: t('sandbox.resumeUnconfinedAction'),
    };
    if (await confirm(question)) await resume(session, false);
  },
});
