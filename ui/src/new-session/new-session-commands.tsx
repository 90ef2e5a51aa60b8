import { GitBranchPlus, Plus, SquareTerminal } from 'lucide-react';
import { checkoutCommand, commandsOn, projectCommand, type Target } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { t } from '../strings';
import { checkoutsOf, workspace } from '../workspace';
import { lastChoice } from './last-choice';
import { NewSessionDialog } from './new-session-dialog';
import { openSession } from './open-session';

/** With no project open, a session starts in the home folder, which then becomes one. */
const folderOf = ({ project }: Target) => project?.path ?? workspace().host.userHome;

/** A project's own button, or its empty stage, means that project. From a session, it is the one chosen last. */
function startingFolderOf(target: Target): string {
  const { project } = lastChoice();
  const last = target.session && workspace().projects.find(({ path, open }) => open && path === project);
  return last?.path ?? folderOf(target);
}

const ask = (folder: string, inWorktree?: boolean) =>
  showDialog(<NewSessionDialog folder={folder} inWorktree={inWorktree} />);

async function openShell(cwd: string): Promise<void> {
  const providers = workspace().providers ?? (await call('providers.list', {}));
  const shell = providers.find(({ agent }) => !agent);
  if (!shell) throw new Error(t('providers.noShell'));
  await openSession({ cwd, provider: shell.id });
}

export const newSession = commandsOn(
  'group.sessions',
  startingFolderOf,
)({
  id: 'session.new',
  title: 'session.new',
  icon: Plus,
  shortcut: { chord: 'app', letter: 'N' },
  run: (folder) => ask(folder),
});

export const newShell = commandsOn(
  'group.sessions',
  folderOf,
)({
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
  run: ({ path }) => ask(path, false),
});

export const newShellHere = checkoutCommand({
  id: 'checkout.newShell',
  title: 'checkout.newShell',
  icon: SquareTerminal,
  run: ({ path }) => openShell(path),
});
