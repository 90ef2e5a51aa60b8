import type { Provider } from '@belay/sdk';
import { CommandLine } from '../kit';
import { t } from '../strings';
import styles from './agent-list.module.css';

export function InstallHelp({ provider: { install } }: { provider: Provider }) {
  const { command, url = '' } = install ?? {};
  const hasGuide = /^https?:\/\//.test(url);
  return (
    <div className={styles.install}>
      {command && <CommandLine command={command} />}
      {hasGuide && (
        <a href={url} target="_blank" rel="noreferrer">
          {t('providers.guide')}
        </a>
      )}
      {!command && !hasGuide && t('providers.noGuide')}
    </div>
  );
}
