import { registerCommands } from '../commands';
import { call } from '../connection';
import { isAppWindow, routeLinks, tunnelId } from '../links';
import { attendAsApp } from './closing-notice';
import { quitBelay } from './quit-dialog';

async function inDefaultBrowser(url: string): Promise<string | undefined> {
  const { opened } = await call('desktop.openLink', { url }).catch(() => ({ opened: false }));
  return opened ? undefined : url;
}

export function installDesktop(): void {
  registerCommands([quitBelay]);
  routeLinks(() => (isAppWindow() && !tunnelId() ? inDefaultBrowser : undefined));
  attendAsApp();
}
