import { ArrowLeft, Code, FileSearch, Search, SquarePen, TextCursorInput } from 'lucide-react';
import { panelCommand } from '../commands';
import { dockCommand } from '../dock';
import { startLooking } from './place';

const group = 'group.dock';

const goToFile = dockCommand({
  id: 'files.goTo',
  title: 'files.goTo',
  icon: FileSearch,
  shortcut: { chord: 'app', letter: 'F' },
  run: ({ id }) => startLooking(id, 'name'),
});

const searchFiles = dockCommand({
  id: 'files.search',
  title: 'files.searchText',
  icon: Search,
  run: ({ id }) => startLooking(id, 'text'),
});

export const closeFile = panelCommand({ id: 'files.back', title: 'command.closeFile', group, icon: ArrowLeft });
export const toggleSource = panelCommand({ id: 'files.source', title: 'command.toggleSource', group, icon: Code });
export const editFile = panelCommand({ id: 'files.edit', title: 'command.editFile', group, icon: SquarePen });
export const insertPath = panelCommand({
  id: 'files.insert',
  title: 'command.insertPath',
  group,
  icon: TextCursorInput,
});

export const fileCommands = [goToFile, searchFiles, closeFile, toggleSource, insertPath, editFile];
