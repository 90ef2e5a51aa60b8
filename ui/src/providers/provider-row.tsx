import type { Provider } from '@belay/sdk';
import { CircleAlert, CircleCheck, CircleDashed, Settings2 } from 'lucide-react';
import { call } from '../connection';
import { Button, ErrorNote, Message, reportFailure, showDialog, Tag } from '../kit';
import { t } from '../strings';
import { useShortPath } from '../workspace';
import { InstallHelp } from './install-help';
import { IntegrationDialog } from './integration-dialog';
import { ProviderSettingsDialog } from './provider-settings-dialog';
import styles from './providers-page.module.css';
import { standingOf } from './standing';

function OtherCopy({ id, copy: { path, version } }: { id: string; copy: Provider['otherCopies'][number] }) {
  const choose = () => call('settings.set', { key: `providers.${id}.path`, value: path }).catch(reportFailure);
  return (
    <p className={styles.line}>
      {t('providers.otherCopy')}
      <code className="truncate" title={path}>
        {useShortPath(path)}
      </code>
      <span className={styles.rest}>{version}</span>
      <Button variant="quiet" onClick={() => void choose()}>
        {t('providers.useCopy')}
      </Button>
    </p>
  );
}

function Integration({ provider }: { provider: Provider }) {
  if (!provider.integration) return null;
  const { summary, installed, removable } = provider.integration;
  const button = (remove: boolean) => (
    <Button variant="quiet" onClick={() => showDialog(<IntegrationDialog provider={provider} remove={remove} />)}>
      {t(remove ? 'integration.remove' : 'integration.add')}
    </Button>
  );
  return (
    <p className={styles.line}>
      {installed && <Tag tone="done">{t('integration.installed')}</Tag>}
      <span className={styles.rest}>
        <Message text={summary} />
      </span>
      {!installed && button(false)}
      {removable && button(true)}
    </p>
  );
}

function trackRecord({ testedVersions, source }: Provider): string {
  if (testedVersions.length > 0) return t('providers.tested', { versions: testedVersions.join(', ') });
  return t(source === 'built-in' ? 'providers.untested' : 'providers.untestedDroppedIn');
}

/** A provider's CLI on this machine, and what can be done about it. */
export function ProviderRow({ provider }: { provider: Provider }) {
  const { id, name, path, problem, agent, source, otherCopies } = provider;
  return (
    <li aria-label={name}>
      <div className={styles.line} data-usable={path ? !problem : undefined}>
        {problem ? <CircleAlert /> : path ? <CircleCheck /> : <CircleDashed />}
        <strong className="truncate">{name}</strong>
        {source === 'dropped-in' && <Tag>{t('providers.droppedIn')}</Tag>}
        <span className={styles.standing}>{standingOf(provider)}</span>
        <code className={`truncate ${styles.rest}`} title={path ?? undefined}>
          {useShortPath(path ?? '')}
        </code>
        <Button
          variant="quiet"
          icon={Settings2}
          onClick={() => showDialog(<ProviderSettingsDialog provider={provider} />)}
        >
          {t('providers.settings')}
        </Button>
      </div>
      <div className={styles.more}>
        {problem && <ErrorNote text={problem} />}
        {agent && <p>{trackRecord(provider)}</p>}
        {otherCopies.map((copy) => (
          <OtherCopy key={copy.path} id={id} copy={copy} />
        ))}
        <Integration provider={provider} />
        {!path && <InstallHelp provider={provider} />}
      </div>
    </li>
  );
}
