import { FileSearch, Search } from 'lucide-react';
import { lazy } from 'react';
import { registerCommands } from '../commands';
import { addDockTab, dockCommand } from '../dock';
import { extendTerminals } from '../terminal';
import { linkPaths } from './path-links';
import { FILES_TAB, startLooking } from './place';

export { showFile } from './place';

export function installFiles(): void {
  addDockTab({ id: FILES_TAB, title: 'files.tab', order: 20, View: lazy(() => import('./files-tab')) });
  registerCommands([
    dockCommand({
      id: 'files.goTo',
      title: 'files.goTo',
      icon: FileSearch,
      shortcut: { chord: 'app', letter: 'F' },
      run: ({ id }) => startLooking(id, 'name'),
    }),
    dockCommand({
      id: 'files.search',
      title: 'files.searchText',
      icon: Search,
      run: ({ id }) => startLooking(id, 'text'),
    }),
  ]);
  extendTerminals(linkPaths);
}
