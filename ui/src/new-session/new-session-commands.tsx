import { GitBranchPlus, Plus, SquareTerminal } from 'lucide-react';
import { checkoutCommand, commandsOn, projectCommand } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { t } from '../strings';
import { checkoutsOf, workspace } from '../workspace';
import { NewSessionDialog } from './new-session-dialog';
import { openSession } from './open-session';

/** With no project open, a session starts in the home folder, which then becomes one. */
const inFolder = commandsOn('group.sessions', ({ project }) => project?.path ?? workspace().host.userHome);

const ask = (folder: string, inWorktree = false) =>
  void showDialog(<NewSessionDialog folder={folder} inWorktree={inWorktree} />);

async function openShell(cwd: string): Promise<void> {
  const providers = workspace().providers ?? (await call('providers.list', {}));
  const shell = providers.find(({ agent }) => !agent);
  if (!shell) throw new Error(t('providers.noShell'));
  await openSession({ cwd, provider: shell.id });
}

export const newSession = inFolder({
  id: 'session.new',
  title: 'session.new',
  icon: Plus,
  shortcut: { chord: 'app', letter: 'N' },
  run: ask,
});

export const newShell = inFolder({
  id: 'session.newShell',
  title: 'session.newShell',
  icon: SquareTerminal,
  shortcut: { chord: 'app', letter: 'S' },
  run: openShell,
});

export const newWorktreeSession = projectCommand({
  id: 'session.newInWorktree',
  title: 'wish.command',
  icon: GitBranchPlus,
  shortcut: { chord: 'app', letter: 'G' },
  when: ({ path }) => checkoutsOf(workspace(), path).length > 0,
  run: ({ path }) => ask(path, true),
});

export const newSessionHere = checkoutCommand({
  id: 'checkout.newSession',
  title: 'checkout.newSession',
  icon: Plus,
  when: ({ problem }) => !problem,
  run: ({ path }) => ask(path),
});

export const newShellHere = checkoutCommand({
  id: 'checkout.newShell',
  title: 'checkout.newShell',
  icon: SquareTerminal,
  run: ({ path }) => openShell(path),
});
