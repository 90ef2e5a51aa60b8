import type { Provider } from '@belay/sdk';
import { Check, Minus } from 'lucide-react';
import { Message, Popover } from '../kit';
import { t } from '../strings';
import styles from './rung-table.module.css';

/** `skipPermissions` becomes `skip permissions`, which can wrap. */
const inWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function Cell({ provider, rung }: { provider: Provider; rung: string }) {
  const { available = false, note } = provider.capabilities.find(({ name }) => name === rung) ?? {};
  const verdict = available ? (note ? 'limited' : 'has') : 'lacks';
  const label = t(`rungs.${verdict}`, { provider: provider.name, rung: inWords(rung) });
  const Icon = available ? Check : Minus;
  const trigger = (
    <button aria-label={label} title={note ?? undefined}>
      <Icon />
    </button>
  );
  return (
    <td data-verdict={verdict}>
      {note ? (
        <Popover label={label} trigger={trigger}>
          <Message text={note} />
        </Popover>
      ) : (
        <Icon role="img" aria-label={label} />
      )}
    </td>
  );
}

export function RungTable({ providers }: { providers: Provider[] }) {
  const rungs = [...new Set(providers.flatMap(({ capabilities }) => capabilities.map(({ name }) => name)))];
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={t('rungs.title')}>
        <thead>
          <tr>
            <th scope="col">{t('rungs.provider')}</th>
            {rungs.map((rung) => (
              <th key={rung} scope="col">
                {inWords(rung)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {providers.map((provider) => (
            <tr key={provider.id}>
              <th scope="row" className="truncate">
                {provider.name}
              </th>
              {rungs.map((rung) => (
                <Cell key={rung} provider={provider} rung={rung} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
