import { useState } from 'react';
import { useQuery } from '../connection';
import { Button, closeDialog, Dialog, Field, Loading, Select, useAction } from '../kit';
import { InstallHelp } from '../providers';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import { defaultProvider, EMPTY_DRAFT, toRequest } from './draft';
import { DraftFields } from './draft-fields';
import { openSession } from './open-session';
import { ProviderPicker } from './provider-picker';

/** It closes only once the session has started, so a refusal loses nothing that was typed. */
export function NewSessionDialog({ folder }: { folder: string }) {
  const { projects, providers, host, preferences } = useWorkspace(({ projects, providers, host, preferences }) => ({
    projects,
    providers,
    host,
    preferences,
  }));
  const [cwd, setCwd] = useState(folder);
  const [providerId, setProviderId] = useState<string>();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const { pending, error, run, clearError } = useAction();

  const projectDefault = useQuery('settings.get', { key: 'sessions.defaultProvider', project: cwd }).data?.value;
  const provider = defaultProvider(
    providers ?? [],
    providerId ?? projectDefault ?? preferences['sessions.defaultProvider'],
  );
  const folders = new Set([...projects.flatMap(({ open, path }) => (open ? path : [])), cwd]);

  const start = () =>
    provider &&
    run(async () => {
      await openSession({ cwd, ...toRequest(draft, provider) });
      closeDialog();
    });

  const choose = (id: string) => {
    setProviderId(id);
    clearError();
  };

  const actions = (
    <>
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" disabled={!provider} pending={pending}>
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
      {providers && provider ? (
        <>
          <ProviderPicker providers={providers} chosen={provider} onChoose={choose} />
          {!provider.path && <InstallHelp provider={provider} />}
          <DraftFields provider={provider} draft={draft} onChange={setDraft} />
        </>
      ) : (
        <Loading label={t('providers.searching')} />
      )}
    </Dialog>
  );
}
