import { DEVICES_TOPIC, type OutputOf } from '@belay/sdk';
import { QrCode as QrIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Command } from '../commands';
import { call, useQuery, useRevision } from '../connection';
import { Button, closeDialog, CommandLine, Dialog, Field, Note, showDialog, TextInput, useAction } from '../kit';
import { formatMoment, t } from '../strings';
import { useWorkspace } from '../workspace';
import { QrCode } from './qr-code';

type Link = OutputOf<'devices.pair'>;

function OriginStep({ onLink }: { onLink: (link: Link) => void }) {
  const target = useWorkspace(({ host }) => host.url);
  const [origin, setOrigin] = useState(useWorkspace(({ preferences }) => preferences['devices.origin']));
  const [name, setName] = useState('');
  const { pending, error, run } = useAction();
  const invite = async () => {
    await call('settings.set', { key: 'devices.origin', value: origin.trim() });
    onLink(await call('devices.pair', { name: name.trim() || undefined }));
  };
  return (
    <Dialog
      title={t('devices.pairTitle')}
      description={t('devices.originHelp', { target })}
      error={error}
      onSubmit={() => origin.trim() && run(invite)}
      actions={
        <>
          <Button onClick={closeDialog}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" disabled={!origin.trim()} pending={pending}>
            {t('devices.showCode')}
          </Button>
        </>
      }
    >
      <Field label={t('devices.origin')}>
        <TextInput
          data-autofocus
          monospace
          placeholder="https://belay.example.net"
          value={origin}
          onValue={setOrigin}
        />
      </Field>
      <Field label={t('devices.name')}>
        <TextInput placeholder={t('devices.nameHint')} value={name} onValue={setName} />
      </Field>
    </Dialog>
  );
}

function useHasPassed(at: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setPassed, at - Date.now(), true);
    return () => clearTimeout(timer);
  }, [at]);
  return hasPassed;
}

function CodeStep({ link, onAgain }: { link: Link; onAgain: () => void }) {
  const paired = useQuery('devices.list', {}, useRevision(DEVICES_TOPIC)).data?.find(({ id }) => id === link.device);
  const hasExpired = useHasPassed(link.expiresAt);
  const close = (
    <Button data-autofocus onClick={closeDialog}>
      {t('common.close')}
    </Button>
  );
  const title = t('devices.pairTitle');
  if (paired) {
    return (
      <Dialog title={title} actions={close}>
        <p role="status">{t('devices.paired', { name: paired.name })}</p>
      </Dialog>
    );
  }
  if (hasExpired) {
    return (
      <Dialog title={title} actions={<Button onClick={onAgain}>{t('common.retry')}</Button>}>
        <Note text={t('devices.expired')} />
      </Dialog>
    );
  }
  return (
    <Dialog title={title} description={t('devices.scan', { until: formatMoment(link.expiresAt) })} actions={close}>
      <QrCode text={link.url} label={t('devices.code')} />
      <CommandLine command={link.url} />
    </Dialog>
  );
}

function PairDialog() {
  const [link, setLink] = useState<Link>();
  return link ? <CodeStep link={link} onAgain={() => setLink(undefined)} /> : <OriginStep onLink={setLink} />;
}

export const pairDevice: Command = {
  id: 'devices.pair',
  title: 'devices.pair',
  group: 'group.window',
  icon: QrIcon,
  run: () => showDialog(<PairDialog />),
};
