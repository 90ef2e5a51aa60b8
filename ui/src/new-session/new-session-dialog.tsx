import { useState } from 'react';
import { Progress } from '../checkouts';
import { useQuery } from '../connection';
import { Button, closeDialog, Dialog, Field, Loading, Note, Select, useAction, useCloseDialog } from '../kit';
import { installedFirst, InstallHelp } from '../providers';
import { SandboxFields, useSandboxChoice } from '../sandbox';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import { canRace, choicesOf, defaultChoice, isInstalled, type Choice } from './choices';
import { EMPTY_DRAFT, toRaceRequest, toRequest } from './draft';
import { DraftFields } from './draft-fields';
import { lastChoice, rememberChoice } from './last-choice';
import { openRace, openSession } from './open-session';
import { PromptField } from './prompt-field';
import { promptWith, usePromptFiles } from './prompt-files';
import { ProviderPicker } from './provider-picker';
import { RivalPicker } from './rival-picker';
import { toWish, WorktreeFields } from './worktree-fields';

interface Props {
  folder: string;
  /** Left out, it is as it was the last time. */
  inWorktree?: boolean;
}

/** A project's own default comes before the last choice, and that before the default for all projects. */
function usePreferredKey(choices: Choice[], project: string): unknown {
  const everywhere = useWorkspace(({ preferences }) => preferences['sessions.defaultProvider']);
  const setting = useQuery('settings.get', { key: 'sessions.defaultProvider', project }).data;
  const [lastKey] = useState(() => lastChoice().choice);
  if (setting?.source === 'project' && setting.value) return setting.value;
  return choices.some((choice) => choice.key === lastKey && isInstalled(choice)) ? lastKey : everywhere;
}

/** It closes only once the session has started, so a refusal loses nothing that was typed. */
export function NewSessionDialog({ folder, inWorktree }: Props) {
  const { projects, providers, presets, host } = useWorkspace(({ projects, providers, presets, host }) => ({
    projects,
    providers,
    presets,
    host,
  }));
  const [cwd, setCwd] = useState(folder);
  const [chosenKey, setChosenKey] = useState<string>();
  const [rivalKeys, setRivalKeys] = useState<string[]>([]);
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [worktree, setWorktree] = useState(() => ({
    wanted: inWorktree ?? lastChoice().inWorktree === true,
    branch: '',
    base: '',
    carry: false,
  }));
  const attached = usePromptFiles();
  const close = useCloseDialog();
  const { pending, error, run, clearError } = useAction();

  const { data: repository, error: noRepository } = useQuery('worktrees.branches', { project: cwd });
  const choices = choicesOf(installedFirst(providers ?? []), presets);
  const preferredKey = usePreferredKey(choices, cwd);
  const choice = defaultChoice(choices, chosenKey ?? preferredKey);
  // The task can be typed while the agents are still being looked for.
  const takesPrompt = choice?.provider.accepts.includes('prompt') ?? true;
  const openProjects = projects.flatMap(({ open, path }) => (open ? path : []));

  const mayRace = repository && choice && canRace(choice);
  const candidates = mayRace ? choices.filter((each) => each !== choice && canRace(each)) : [];
  const rivals = candidates.filter(({ key }) => rivalKeys.includes(key));
  const isRace = rivals.length > 0;

  const wish = noRepository ? undefined : toWish({ ...worktree, wanted: worktree.wanted || isRace }, repository?.bare);
  const confinement = useSandboxChoice({ cwd, provider: choice?.provider.id, worktree: wish !== undefined });

  const start = async (chosen: Choice) => {
    const { sandbox } = confinement;
    const whole = { ...draft, prompt: await promptWith(draft.prompt, takesPrompt ? attached.files : []) };
    if (isRace) {
      const request = toRaceRequest(whole, [chosen, ...rivals], sandbox);
      await openRace({ cwd, base: wish?.base, carry: wish?.carry, ...request });
    } else await openSession({ cwd, worktree: wish, sandbox, ...toRequest(whole, chosen) });
    close();
    // A shell has a command of its own, and would leave the next dialog with nowhere to type a task.
    if (!chosen.provider.agent) return;
    rememberChoice({
      choice: chosen.key,
      ...(openProjects.includes(cwd) && { project: cwd }),
      ...(inWorktree !== false && !noRepository && { inWorktree: worktree.wanted }),
    });
  };

  const choose = (key: string) => {
    setChosenKey(key);
    clearError();
  };

  const type = (prompt: string) => {
    setDraft({ ...draft, prompt });
    clearError();
  };

  const actions = (
    <>
      {pending && <Progress folder={cwd} />}
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" disabled={!choice} pending={pending}>
        {isRace ? t('races.start', { count: rivals.length + 1 }) : t('newSession.start')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={t('session.new')}
      error={error}
      actions={actions}
      onSubmit={() => choice && run(() => start(choice))}
    >
      {takesPrompt && <PromptField value={draft.prompt} attached={attached} onValue={type} />}
      <Field label={t('newSession.project')}>
        <Select
          value={cwd}
          onValue={(project) => {
            setCwd(project);
            // A base is a branch of the project that it was chosen in.
            setWorktree({ ...worktree, base: '' });
          }}
          options={[...new Set([...openProjects, cwd])].map((path) => ({
            value: path,
            label: shortenHome(path, host.userHome),
          }))}
        />
      </Field>
      {repository && <WorktreeFields repository={repository} isRace={isRace} draft={worktree} onChange={setWorktree} />}
      {choice ? (
        <>
          <ProviderPicker choices={choices} chosen={choice} onChoose={choose} />
          {candidates.length > 0 && <RivalPicker candidates={candidates} rivals={rivals} onChange={setRivalKeys} />}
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
