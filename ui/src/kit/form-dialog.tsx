import type { ComponentProps, ReactNode } from 'react';
import { t } from '../strings';
import { Button } from './button';
import { closeDialog, Dialog, useCloseDialog } from './dialog';
import { useAction } from './use-action';

interface Props extends Pick<ComponentProps<typeof Dialog>, 'title' | 'description' | 'size' | 'children'> {
  /** The words on the button that submits. */
  action: string;
  variant?: 'primary' | 'danger';
  /** Left out while there is nothing to submit. */
  submit: (() => Promise<unknown>) | undefined;
  /** The window's `--force`: a second button, shown when `offered` or once a refusal has named that flag. */
  force?: { action: string; submit: () => Promise<unknown>; offered?: boolean };
  /** What else stands at its foot. */
  extra?: ReactNode;
}

/** A form that closes only once its action has worked, so a refusal loses nothing that was typed. */
export function FormDialog({ action, variant = 'primary', submit, force, extra, ...dialog }: Props) {
  const { pending, error, run } = useAction();
  const closeThis = useCloseDialog();
  const attempt = (how: () => Promise<unknown>) => run(() => how().then(closeThis));
  const actions = (
    <>
      {extra}
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      {force && (force.offered || error?.includes('--force')) && (
        <Button variant="danger" onClick={() => attempt(force.submit)}>
          {force.action}
        </Button>
      )}
      <Button type="submit" variant={variant} disabled={!submit} pending={pending}>
        {action}
      </Button>
    </>
  );
  return <Dialog {...dialog} error={error} actions={actions} onSubmit={() => submit && attempt(submit)} />;
}
