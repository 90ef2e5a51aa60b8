import type { OutputOf, WorktreeWish } from '@belay/sdk';
import { Checkbox, Field, FieldRow, TextInput } from '../kit';
import { t } from '../strings';

export interface WorktreeDraft {
  wanted: boolean;
  branch: string;
  base: string;
  carry: boolean;
}

type Repository = OutputOf<'worktrees.branches'>;

/** Nothing when the session is to run in the folder itself. */
export function toWish({ wanted, branch, base, carry }: WorktreeDraft, bare = false): WorktreeWish | undefined {
  if (!wanted && !bare) return undefined;
  return { branch: branch.trim() || undefined, base: base.trim() || undefined, carry: carry && !bare };
}

interface Props {
  repository: Repository;
  /** A race always has worktrees, and names their branches itself. */
  isRace: boolean;
  draft: WorktreeDraft;
  onChange: (draft: WorktreeDraft) => void;
}

export function WorktreeFields({ repository: { bare, current, local, remote }, isRace, draft, onChange }: Props) {
  const set = (change: Partial<WorktreeDraft>) => onChange({ ...draft, ...change });
  const wanted = bare || isRace || draft.wanted;
  return (
    <>
      <Checkbox
        label={t('wish.use')}
        help={t(isRace ? 'races.worktreeHelp' : bare ? 'wish.bareHelp' : 'wish.useHelp')}
        disabled={bare || isRace}
        checked={wanted}
        onValue={(wanted) => set({ wanted })}
      />
      {wanted && (
        <FieldRow>
          {!isRace && (
            <Field label={t('wish.branch')}>
              <TextInput
                monospace
                placeholder={t('wish.branchHint')}
                value={draft.branch}
                onValue={(branch) => set({ branch })}
              />
            </Field>
          )}
          <Field label={t('wish.base')}>
            <TextInput
              monospace
              placeholder={current ?? t('wish.baseHint')}
              suggestions={[...local, ...remote]}
              value={draft.base}
              onValue={(base) => set({ base })}
            />
          </Field>
        </FieldRow>
      )}
      {wanted && !bare && (
        <Checkbox
          label={t('wish.carry')}
          help={t('wish.carryHelp')}
          checked={draft.carry}
          onValue={(carry) => set({ carry })}
        />
      )}
    </>
  );
}
