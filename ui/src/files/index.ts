import { lazy } from 'react';
import { registerCommands } from '../commands';
import { addDockTab } from '../dock';
import { extendTerminals } from '../terminal';
import { fileCommands } from './commands';
import { linkPaths } from './path-links';
import { FILES_TAB } from './place';

export { showFile } from './place';

export function installFiles(): void {
  addDockTab({ id: FILES_TAB, title: 'files.tab', order: 20, View: lazy(() => import('./files-tab')) });
  registerCommands(fileCommands);
  extendTerminals(linkPaths);
}
