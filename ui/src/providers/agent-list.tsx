import type { Provider } from '@belay/sdk';
import { CircleCheck, CircleDashed, RefreshCw } from 'lucide-react';
import { call } from '../connection';
import { Button, ErrorNote, Loading, Message, useAction } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './agent-list.module.css';
import { InstallHelp } from './install-help';

function Agent({ provider }: { provider: Provider }) {
  const { name, path, version } = provider;
  return (
    <li data-installed={path !== null}>
      <div className={styles.agent}>
        {path ? <CircleCheck /> : <CircleDashed />}
        <strong className="truncate">{name}</strong>
        <span title={path ?? undefined}>{path ? (version ?? t('providers.installed')) : t('providers.missing')}</span>
      </div>
      {!path && <InstallHelp provider={provider} />}
    </li>
  );
}

/** The agents that were found, then how to install the others. */
export function AgentList() {
  const agents = useWorkspace(({ providers }) =>
    providers?.filter(({ agent }) => agent).sort((a, b) => Number(!a.path) - Number(!b.path)),
  );
  const { pending, error, run } = useAction();
  return (
    <section className={styles.list} aria-label={t('providers.title')}>
      <header>
        <h2>{t('providers.title')}</h2>
        <Button
          variant="quiet"
          icon={RefreshCw}
          pending={pending}
          onClick={() => run(() => call('providers.list', {}))}
        >
          {t('providers.recheck')}
        </Button>
      </header>
      {error && <ErrorNote text={error} />}
      {!agents && <Loading label={t('providers.searching')} />}
      <ul>
        {agents?.map((provider) => (
          <Agent key={provider.id} provider={provider} />
        ))}
        {agents?.length === 0 && (
          <li>
            <Message text={t('providers.none')} />
          </li>
        )}
      </ul>
    </section>
  );
}
