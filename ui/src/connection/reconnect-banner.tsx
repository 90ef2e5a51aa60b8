import { Unplug } from 'lucide-react';
import { Message } from '../kit';
import { useMachine } from '../links';
import { t } from '../strings';
import { isDevice } from './device';
import styles from './reconnect-banner.module.css';
import { useConnected } from './socket';

/** Lies over the top of its parent, so that a lost connection resizes no terminal. */
export function ReconnectBanner() {
  const machine = useMachine();
  if (useConnected()) return null;
  return (
    <div role="alert" className={styles.banner}>
      <Unplug />
      <strong>{t('connection.lost')}</strong>
      <Message
        text={machine ? t('remote.lostHelp', { machine }) : t(isDevice ? 'devices.lostHelp' : 'connection.lostHelp')}
      />
    </div>
  );
}
