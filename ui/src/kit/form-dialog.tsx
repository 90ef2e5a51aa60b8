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
  /** What else stands at its foot. */
  extra?: ReactNode;
}

/** A form that closes only once its action has worked, so a refusal loses nothing that was typed. */
export function FormDialog({ action, variant = 'primary', submit, extra, ...dialog }: Props) {
  const { pending, error, run } = useAction();
  const closeThis = useCloseDialog();
  const actions = (
    <>
      {extra}
      <Button onClick={closeDialog}>{t('common.cancel')}</Button>
      <Button type="submit" variant={variant} disabled={!submit} pending={pending}>
        {action}
      </Button>
    </>
  );
  const onSubmit = () => submit && run(() => submit().then(closeThis));
  return <Dialog {...dialog} error={error} actions={actions} onSubmit={onSubmit} />;
}
