import type { InputOf } from '@belay/sdk';
import { useState } from 'react';
import { useQuery } from '../connection';
import { Checkbox, Note, scrollIntoView } from '../kit';
import { t } from '../strings';
import { GrantList } from './grant-list';
import styles from './sandbox.module.css';

type Place = InputOf<'sandbox.preview'>;

/** Until the user ticks or clears the box, it follows the settings, and is ticked where a confined session has worked. */
export function useSandboxChoice(place: Place) {
  const [chosen, choose] = useState<boolean>();
  const { data: preview, refresh } = useQuery('sandbox.preview', place);
  const checked = chosen ?? Boolean(preview?.bySetting || preview?.wasConfined);
  // A no accepts what a confined session has left, so it is sent only once the warning could have been seen.
  const sandbox = checked || (chosen === false && preview ? false : undefined);
  return { project: place.cwd, preview, checked, sandbox, choose, refresh };
}

export function SandboxFields({ choice }: { choice: ReturnType<typeof useSandboxChoice> }) {
  const { project, preview, checked, choose, refresh } = choice;
  const warning = checked ? preview?.problem : preview?.wasConfined && t('sandbox.wasConfined');
  return (
    <div className={styles.fields}>
      <Checkbox
        label={t('sandbox.confine')}
        help={t(`sandbox.help.${preview?.git ?? 'none'}`)}
        checked={checked}
        onValue={choose}
      />
      {checked && preview && !preview.problem && (
        <GrantList project={project} grants={preview.grants} onChanged={refresh} />
      )}
      {warning && (
        // The box is the dialog's last field, so what appears below it would be out of sight.
        <div ref={scrollIntoView}>
          <Note text={warning} />
        </div>
      )}
    </div>
  );
}
