import { isRunning } from '@belay/sdk';
import { FolderOpen, FolderPlus, FolderX } from 'lucide-react';
import { projectCommand, type Command } from '../commands';
import { call } from '../connection';
import { confirm, showDialog } from '../kit';
import { t } from '../strings';
import { sessionsOf, workspace } from '../workspace';
import { AddProjectDialog } from './add-project-dialog';

export const addProject: Command = {
  id: 'project.add',
  title: 'project.add',
  group: 'group.projects',
  icon: FolderPlus,
  shortcut: { chord: 'app', letter: 'O' },
  run: () => showDialog(<AddProjectDialog />),
};

export const closeProject = projectCommand({
  id: 'project.close',
  title: 'project.close',
  icon: FolderX,
  when: ({ open }) => open,
  run: async ({ path, name }) => {
    const count = sessionsOf(workspace(), path).filter(isRunning).length;
    const question = {
      title: t('project.closeTitle', { name }),
      help: t('project.closeHelp', { count }),
      action: t('project.close'),
    };
    if (count === 0 || (await confirm(question))) await call('projects.close', { path, force: count > 0 });
  },
});

export const reopenProject = projectCommand({
  id: 'project.reopen',
  title: 'project.reopen',
  icon: FolderOpen,
  when: ({ open }) => !open,
  run: ({ path }) => call('projects.add', { path }),
});
