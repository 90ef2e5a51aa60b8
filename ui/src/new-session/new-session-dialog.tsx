import { useState } from 'react';
import { Progress } from '../checkouts';
import { useQuery } from '../connection';
import { Button, closeDialog, Dialog, Field, Loading, Note, Select, useAction, useCloseDialog } from '../kit';
import { installedFirst, InstallHelp } from '../providers';
import { SandboxFields, useSandboxChoice } from '../sandbox';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import { choicesOf, defaultChoice, isInstalled } from './choices';
import { EMPTY_DRAFT, toRequest } from './draft';
import { DraftFields } from './draft-fields';
import { openSession } from './open-session';
import { ProviderPicker } from './provider-picker';
import { toWish, WorktreeFields } from './worktree-fields';

/** It closes only once the session has started, so a refusal loses nothing that was typed. */
export function NewSessionDialog({ folder, inWorktree }: { folder: string; inWorktree: boolean }) {
  const { projects, providers, presets, host, preferences } = useWorkspace(
    ({ projects, providers, presets, host, preferences }) => ({
      projects,
      providers,
      presets,
      host,
      preferences,
    }),
  );
  const [cwd, setCwd] = useState(folder);
  const [chosenKey, setChosenKey] = useState<string>();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [worktree, setWorktree] = useState({ wanted: inWorktree, branch: '', base: '', carry: false });
  const close = useCloseDialog();
  const { pending, error, run, clearError } = useAction();

  const projectDefault = useQuery('settings.get', { key: 'sessions.defaultProvider', project: cwd }).data?.value;
  const { data: repository, error: noRepository } = useQuery('worktrees.branches', { project: cwd });
  const choices = choicesOf(installedFirst(providers ?? []), presets);
  const choice = defaultChoice(choices, chosenKey ?? projectDefault ?? preferences['sessions.defaultProvider']);
  const folders = new Set([...projects.flatMap(({ open, path }) => (open ? path : [])), cwd]);

  const wish = noRepository ? undefined : toWish(worktree, repository?.bare);
  const confinement = useSandboxChoice({ cwd, provider: choice?.provider.id, worktree: wish !== undefined });

  const start = () =>
    choice &&
    run(async () => {
      await openSession({ cwd, worktree: wish, sandbox: confinement.sandbox, ...toRequest(draft, choice) });
      close();
    });

  const choose = (key: string) => {
    setChosenKey(key);
    clearError();
  };

  const actions = (
    <>
      {pending && <Progress folder={cwd} />}
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" disabled={!choice} pending={pending}>
        {t('newSession.start')}
      </Button>
    </>
  );

  return (
    <Dialog title={t('session.new')} error={error} actions={actions} onSubmit={start}>
      <Field label={t('newSession.project')}>
        <Select
          value={cwd}
          onValue={setCwd}
          options={[...folders].map((path) => ({ value: path, label: shortenHome(path, host.userHome) }))}
        />
      </Field>
      {repository && <WorktreeFields repository={repository} draft={worktree} onChange={setWorktree} />}
      {choice ? (
        <>
          <ProviderPicker choices={choices} chosen={choice} onChoose={choose} />
          {!isInstalled(choice) && <InstallHelp provider={choice.provider} />}
          {!choice.preset?.path && choice.provider.problem && <Note text={choice.provider.problem} />}
          <DraftFields choice={choice} draft={draft} project={cwd} onChange={setDraft} />
          <SandboxFields choice={confinement} />
        </>
      ) : (
        <Loading label={t('providers.searching')} />
      )}
    </Dialog>
  );
}
