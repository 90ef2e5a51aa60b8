import { useState } from 'react';
import { call } from '../connection';
import { Button, closeDialog, Dialog, useAction, useCloseDialog } from '../kit';
import { t } from '../strings';
import { FolderBrowser } from './folder-browser';

export function AddProjectDialog() {
  const [path, setPath] = useState('~/');
  const { pending, error, run, clearError } = useAction();
  const close = useCloseDialog();
  const add = () => run(() => call('projects.add', { path }).then(close));

  const edit = (typed: string) => {
    setPath(typed);
    clearError();
  };

  const actions = (
    <>
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" pending={pending}>
        {t('project.addFolder')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={t('project.add')}
      description={t('project.browseHelp')}
      error={error}
      actions={actions}
      onSubmit={add}
    >
      <FolderBrowser path={path} onPath={edit} />
    </Dialog>
  );
}
