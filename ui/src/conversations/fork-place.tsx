import type { ForkWorktree, Session } from '@belay/sdk';
import { useState } from 'react';
import { Field, FieldRow, Select, TextInput } from '../kit';
import { t } from '../strings';

type Place = 'beside' | NonNullable<ForkWorktree['files']>;

/** Where a fork runs, and with which files. */
export function useForkPlace({ checkout }: Session, { atTurn }: { atTurn: boolean }) {
  const [place, setPlace] = useState<Place>('beside');
  const [branch, setBranch] = useState('');
  const places: Place[] = ['beside', ...(atTurn ? (['beforeTurn'] as const) : []), 'uncommitted', 'committed'];
  const fields = checkout && (
    <FieldRow>
      <Field label={t('fork.place')}>
        <Select
          value={place}
          options={places.map((value) => ({ value, label: t(`fork.place.${value}`) }))}
          onValue={(value) => setPlace(value as Place)}
        />
      </Field>
      {place !== 'beside' && (
        <Field label={t('wish.branch')}>
          <TextInput monospace placeholder={t('wish.branchHint')} value={branch} onValue={setBranch} />
        </Field>
      )}
    </FieldRow>
  );
  return { fields, worktree: place === 'beside' ? undefined : { branch: branch.trim() || undefined, files: place } };
}
