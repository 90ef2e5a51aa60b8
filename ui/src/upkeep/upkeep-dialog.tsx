import type { Update } from '@belay/sdk';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../connection';
import { Button, CommandLine, Dialog, Message, useAction } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './upkeep.module.css';
import { useUpkeep } from './use-upkeep';

function Matter({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <section className={styles.matter} aria-label={title}>
      <h3>{title}</h3>
      <Message text={text} />
      {children}
    </section>
  );
}

function Found({ update: { available, to, changes } }: { update: Update }) {
  if (!available) return <p role="status">{t('upkeep.upToDate')}</p>;
  return (
    <Matter title={t('upkeep.available')} text={t('upkeep.availableHelp', { version: to })}>
      <CommandLine command="belay update" />
      {changes.length > 0 && (
        <ul className={styles.changes} aria-label={t('upkeep.changes')} tabIndex={0}>
          {changes.map((subject, index) => (
            <li key={index}>{subject}</li>
          ))}
        </ul>
      )}
    </Matter>
  );
}

export function UpkeepDialog() {
  const version = useWorkspace(({ host }) => host.version);
  const { hostOutdated, keeperOutdated, damagedDatabases, update } = useUpkeep();
  const check = useAction();
  const button = (
    <Button
      icon={RefreshCw}
      pending={check.pending}
      onClick={() => check.run(() => call('updates.check', {}))}
      data-autofocus
    >
      {t('upkeep.check')}
    </Button>
  );
  return (
    <Dialog title={t('app.version', { version })} description={t('upkeep.help')} error={check.error} actions={button}>
      {damagedDatabases.map((folder) => (
        <Matter key={folder} title={t('upkeep.damaged')} text={t('upkeep.damagedHelp')}>
          <CommandLine command={folder} />
        </Matter>
      ))}
      {hostOutdated && (
        <Matter title={t('upkeep.hostOutdated')} text={t('upkeep.hostOutdatedHelp')}>
          <CommandLine command="belay restart" />
        </Matter>
      )}
      {keeperOutdated && <Matter title={t('upkeep.keeperOutdated')} text={t('upkeep.keeperOutdatedHelp')} />}
      {update && <Found update={update} />}
    </Dialog>
  );
}
