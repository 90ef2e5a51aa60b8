import type { ReactNode } from 'react';
import { CommandLine, EmptyState, ErrorNote, Loading } from '../kit';
import { t } from '../strings';
import { isDevice } from './device';
import { useConnection } from './socket';

/** Shows its children once the host's first answer has `loaded`, and until then, what stands in the way. */
export function ConnectionGate({ loaded, children }: { loaded: boolean; children: ReactNode }) {
  const connection = useConnection();
  if (connection.status === 'signedOut') {
    return (
      <EmptyState
        title={t(isDevice ? 'devices.unpaired' : 'connection.signedOut')}
        help={t(isDevice ? 'devices.unpairedHelp' : 'connection.signedOutHelp')}
      >
        <CommandLine command={isDevice ? 'belay pair' : 'belay url'} />
        {connection.reason && <ErrorNote text={connection.reason} />}
      </EmptyState>
    );
  }
  if (loaded) return children;
  if (connection.status !== 'lost') return <Loading label={t('connection.connecting')} />;
  return (
    <EmptyState title={t('connection.unreachable')} help={t('connection.unreachableHelp')}>
      <CommandLine command="belay start" />
    </EmptyState>
  );
}
