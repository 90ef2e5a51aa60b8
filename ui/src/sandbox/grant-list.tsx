import type { Grant } from '@belay/sdk';
import { call } from '../connection';
import { Checkbox, ErrorNote, Message, useAction } from '../kit';
import { t } from '../strings';
import styles from './sandbox.module.css';

interface Props {
  project: string;
  grants: readonly Grant[];
  onChanged: () => void;
}

/** Each grant with what it gives away. Ticking one changes the project's setting at once. */
export function GrantList({ project, grants, onChanged }: Props) {
  const { pending, error, run } = useAction();
  const given = grants.filter(({ on }) => on).map(({ kind }) => t(`sandbox.grant.${kind}`));
  const isSwitch = ({ kind }: Grant) => kind === 'sshAgent' || kind === 'githubToken';
  const set = (grant: Grant, on: boolean) =>
    run(async () => {
      await call('settings.set', { key: `sandbox.${grant.kind}`, value: on, project });
      onChanged();
    });

  return (
    <details className={styles.grants}>
      <summary>
        {t('sandbox.grants')}: <b>{given.join(', ') || t('sandbox.grantsNone')}</b>
      </summary>
      {grants
        .filter((grant) => grant.on || isSwitch(grant))
        .map((grant) => (
          <div key={grant.kind}>
            <Checkbox
              label={t(`sandbox.grant.${grant.kind}`)}
              help={t(`sandbox.gives.${grant.kind}`)}
              checked={grant.on}
              disabled={pending || !isSwitch(grant)}
              onValue={(on) => void set(grant, on)}
            />
            <ul>
              {grant.items.map((item) => (
                <li key={item} title={item}>
                  <code>{item}</code>
                </li>
              ))}
              {grant.kind === 'sshAgent' && grant.items.length === 0 && <li>{t('sandbox.noKeys')}</li>}
            </ul>
          </div>
        ))}
      <p>
        <Message text={t('sandbox.pathsHint')} />
      </p>
      {error && <ErrorNote text={error} />}
    </details>
  );
}
