import { loopbackPortOf } from '@belay/sdk';
import { call } from '../connection';
import { isAppWindow, routeLinks, tunnelId } from '../links';
import { fillSlot } from '../slots';
import { MachineTag } from './machine-tag';

async function carry(tunnel: string, url: string): Promise<string | undefined> {
  const carried = await call('remote.carryLink', { tunnel, url, inDefaultBrowser: isAppWindow() });
  return carried.opened ? undefined : carried.url;
}

export function installRemote(): void {
  fillSlot('sidebarTitle', MachineTag);
  routeLinks((address) => {
    const tunnel = tunnelId();
    const needsCarrying = isAppWindow() || loopbackPortOf(address) !== undefined;
    return tunnel && needsCarrying ? (url) => carry(tunnel, url) : undefined;
  });
}
