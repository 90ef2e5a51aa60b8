import type { Provider } from '@belay/sdk';
import { Bot, SquareTerminal } from 'lucide-react';
import { t } from '../strings';
import styles from './new-session-dialog.module.css';

interface Props {
  providers: Provider[];
  chosen: Provider;
  onChoose: (id: string) => void;
}

/** Native radio buttons, so that arrows choose and Enter starts. */
export function ProviderPicker({ providers, chosen, onChoose }: Props) {
  return (
    <div role="radiogroup" aria-label={t('newSession.provider')} className={styles.providers}>
      {providers
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .map(({ id, name, agent, path, version }) => (
          <label key={id} data-installed={path !== null}>
            <input
              type="radio"
              name="provider"
              checked={id === chosen.id}
              data-autofocus={(id === chosen.id && !chosen.accepts.includes('prompt')) || undefined}
              onChange={() => onChoose(id)}
            />
            {agent ? <Bot /> : <SquareTerminal />}
            <strong className="truncate">{name}</strong>
            <small className="truncate">{path ? (version ?? t('providers.installed')) : t('providers.missing')}</small>
          </label>
        ))}
    </div>
  );
}
