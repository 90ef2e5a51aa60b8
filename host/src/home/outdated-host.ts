import { isAlive } from '../processes';
import type { Home } from './home';
import { readHostRecord } from './host-record';
import type { Installation } from './installation';

/** Says so when the running host is not the Belay that is installed. It reads no bundle unless one was rewritten. */
export function describeOutdatedHost(home: Home, installation: Installation): string | undefined {
  const record = readHostRecord(home);
  if (!record || record.stamp === installation.stamp || !isAlive(record.pid)) return undefined;
  const { build, version } = installation;
  if (!build || record.build === build) return undefined;
  const order = record.version?.localeCompare(version, 'en', { numeric: true }) ?? -1;
  if (order === 0) return `The host runs another build of Belay ${version} than this command.`;
  const theirs = record.version ? ` (${record.version})` : '';
  return `The host runs ${order < 0 ? 'an older' : 'a newer'} Belay${theirs} than this command (${version}).`;
}

export const RESTART_OFFER = '`belay restart` replaces it, and keeps every agent.';
