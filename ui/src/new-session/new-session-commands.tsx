import { Plus, SquareTerminal } from 'lucide-react';
import { commandsOn } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { t } from '../strings';
import { workspace } from '../workspace';
import { NewSessionDialog } from './new-session-dialog';
import { openSession } from './open-session';

/** With no project open, a session starts in the home folder, which then becomes one. */
const inFolder = commandsOn('group.sessions', ({ project }) => project?.path ?? workspace().host.userHome);

export const newSession = inFolder({
  id: 'session.new',
  title: 'session.new',
  icon: Plus,
  shortcut: { chord: 'app', letter: 'N' },
  run: (folder) => void showDialog(<NewSessionDialog folder={folder} />),
});

export const newShell = inFolder({
  id: 'session.newShell',
  title: 'session.newShell',
  icon: SquareTerminal,
  shortcut: { chord: 'app', letter: 'S' },
  run: async (cwd) => {
    const providers = workspace().providers ?? (await call('providers.list', {}));
    const shell = providers.find(({ agent }) => !agent);
    if (!shell) throw new Error(t('providers.noShell'));
    await openSession({ cwd, provider: shell.id });
  },
});
