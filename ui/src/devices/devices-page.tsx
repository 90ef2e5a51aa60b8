import { DEVICES_TOPIC, type Device } from '@belay/sdk';
import { Smartphone } from 'lucide-react';
import { CommandButton, type Command } from '../commands';
import { Answered, call, useQuery, useRevision } from '../connection';
import { Button, confirm, EmptyState, Note, reportFailure, Tag } from '../kit';
import { showPage } from '../navigation';
import { PageFrame } from '../slots';
import { formatDate, t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './devices.module.css';
import { pairDevice } from './pair-dialog';

async function revoke({ id, name }: Device): Promise<void> {
  const question = {
    title: t('devices.revokeTitle', { name }),
    help: t('devices.revokeHelp'),
    action: t('devices.revoke'),
  };
  if (await confirm(question)) await call('devices.revoke', { device: id });
}

function DeviceRow({ device }: { device: Device }) {
  const { name, pairedAt, lastSeenAt, connected } = device;
  return (
    <li aria-label={name}>
      <Smartphone />
      <div>
        <strong className="truncate">{name}</strong>
        <small>{t('devices.pairedAt', { when: formatDate(pairedAt) })}</small>
      </div>
      {connected ? (
        <Tag tone="done">{t('devices.connected')}</Tag>
      ) : (
        <small>{t('devices.lastSeen', { when: formatDate(lastSeenAt) })}</small>
      )}
      <Button onClick={() => void revoke(device).catch(reportFailure)}>{t('devices.revoke')}</Button>
    </li>
  );
}

function DeviceList({ devices }: { devices: Device[] }) {
  const origin = useWorkspace(({ preferences }) => preferences['devices.origin']);
  const pair = <CommandButton variant="primary" command={pairDevice} />;
  if (devices.length === 0) return <EmptyState title={t('devices.none')} help={t('devices.noneHelp')} actions={pair} />;
  return (
    <section aria-label={t('devices.title')}>
      <header>
        <span>{origin && t('devices.through', { origin })}</span>
        {pair}
      </header>
      {!origin && <Note text={t('devices.noOrigin')} />}
      <ul className={styles.devices}>
        {devices.map((device) => (
          <DeviceRow key={device.id} device={device} />
        ))}
      </ul>
    </section>
  );
}

export function DevicesPage() {
  const query = useQuery('devices.list', {}, useRevision(DEVICES_TOPIC));
  return (
    <PageFrame icon={Smartphone} title={t('devices.title')}>
      <Answered query={query}>{(devices) => <DeviceList devices={devices} />}</Answered>
    </PageFrame>
  );
}

export const showDevices: Command = {
  id: 'devices.show',
  title: 'devices.title',
  group: 'group.window',
  icon: Smartphone,
  run: () => showPage('devices'),
};
