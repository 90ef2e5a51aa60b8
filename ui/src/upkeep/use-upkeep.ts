import { UPKEEP_TOPIC } from '@belay/sdk';
import { useEffect } from 'react';
import { useQuery, useRevision } from '../connection';
import { useWorkspace } from '../workspace';

/** What needs looking after. An install happens in another window, so it asks again when the focus returns. */
export function useUpkeep() {
  const keeperOutdated = useWorkspace(({ host }) => host.keeperOutdated === true);
  const { data, refresh } = useQuery('upkeep.status', {}, useRevision(UPKEEP_TOPIC));
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  const { hostOutdated = false, damagedDatabases = [], update = null } = data ?? {};
  return { keeperOutdated, hostOutdated, damagedDatabases, update };
}
