import type { Provider } from '@belay/sdk';
import { Blocks } from 'lucide-react';
import type { Command } from '../commands';
import { useQuery } from '../connection';
import { ErrorNote, Loading, Message } from '../kit';
import { showPage } from '../navigation';
import { PageFrame } from '../slots';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import { PresetList } from './preset-list';
import { ProviderRow } from './provider-row';
import styles from './providers-page.module.css';
import { RecheckButton } from './recheck-button';
import { RungTable } from './rung-table';
import { installedFirst } from './standing';

/** The host searches for the CLIs whenever a plugin changes, so new `providers` are the cue to ask again. */
function FailedPlugins({ providers }: { providers: Provider[] }) {
  const { data = [] } = useQuery('plugins.list', {}, providers);
  const home = useWorkspace(({ host }) => host.userHome);
  const failed = data.filter(({ error }) => error !== null);
  if (failed.length === 0) return null;
  return (
    <section aria-label={t('providers.failedPlugins')}>
      <header>
        <h2>{t('providers.failedPlugins')}</h2>
        <Message text={t('providers.failedPluginsHelp')} />
      </header>
      {failed.map(({ path, error }) => (
        <ErrorNote key={path} text={`\`${shortenHome(path, home)}\` ${error}`} />
      ))}
    </section>
  );
}

function Sections({ providers }: { providers: Provider[] }) {
  const sorted = installedFirst(providers);
  return (
    <>
      <FailedPlugins providers={providers} />
      <section>
        <header>
          <h2>{t('rungs.title')}</h2>
          <span>{t('rungs.help')}</span>
        </header>
        <RungTable providers={sorted} />
      </section>
      <PresetList />
      <section aria-label={t('providers.programs')}>
        <header>
          <h2>{t('providers.programs')}</h2>
          <RecheckButton />
        </header>
        <ul className={styles.rows}>
          {sorted.map((provider) => (
            <ProviderRow key={provider.id} provider={provider} />
          ))}
        </ul>
      </section>
    </>
  );
}

export function ProvidersPage() {
  const providers = useWorkspace((state) => state.providers);
  return (
    <PageFrame icon={Blocks} title={t('providers.page')}>
      {providers ? <Sections providers={providers} /> : <Loading label={t('providers.searching')} />}
    </PageFrame>
  );
}

export const showProviders: Command = {
  id: 'window.providers',
  title: 'providers.details',
  group: 'group.window',
  icon: Blocks,
  shortcut: { chord: 'app', letter: 'A' },
  run: () => showPage('providers'),
};
