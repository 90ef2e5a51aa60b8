import type { Provider } from '@belay/sdk';
import { CircleCheck, CircleDashed } from 'lucide-react';
import { Loading, Message } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './agent-list.module.css';
import { InstallHelp } from './install-help';
import { RecheckButton } from './recheck-button';
import { installedFirst, standingOf } from './standing';

function Agent({ provider }: { provider: Provider }) {
  const { name, path } = provider;
  return (
    <li data-installed={path !== null}>
      <div className={styles.agent}>
        {path ? <CircleCheck /> : <CircleDashed />}
        <strong className="truncate">{name}</strong>
        <span title={path ?? undefined}>{standingOf(provider)}</span>
      </div>
      {!path && <InstallHelp provider={provider} />}
    </li>
  );
}

/** The agents that were found, then how to install the others. */
export function AgentList() {
  const agents = useWorkspace(({ providers }) => providers && installedFirst(providers).filter(({ agent }) => agent));
  return (
    <section className={styles.list} aria-label={t('providers.title')}>
      <header>
        <h2>{t('providers.title')}</h2>
        <RecheckButton />
      </header>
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
