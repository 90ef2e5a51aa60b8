import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../strings';
import { IconButton } from './button';
import styles from './dialog.module.css';
import { ErrorBoundary } from './error-boundary';
import { offerFocusHome } from './focus';
import { ErrorNote } from './message';
import { reportFailure } from './toasts';

const useShown = create<{ dialog: ReactNode; onClosed?: () => void }>(() => ({ dialog: null }));

/** Shows a `Dialog` in place of any other. */
export function showDialog(dialog: ReactNode, onClosed?: () => void): void {
  closeDialog();
  useShown.setState({ dialog, onClosed });
}

export function closeDialog(): void {
  useShown.getState().onClosed?.();
  useShown.setState({ dialog: null, onClosed: undefined });
}

/** Closes the caller's own dialog: a slow action must not close one that was opened since. */
export function useCloseDialog(): () => void {
  const own = useShown((shown) => shown.dialog);
  return () => useShown.getState().dialog === own && closeDialog();
}

export const isDialogOpen = () => useShown.getState().dialog !== null;

export function DialogOutlet() {
  const dialog = useShown((shown) => shown.dialog);
  const giveUp = (error: unknown) => {
    closeDialog();
    reportFailure(error);
  };
  return dialog && <ErrorBoundary onError={giveUp}>{dialog}</ErrorBoundary>;
}

interface DialogProps {
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large';
  /** Its content fills it, and its title is only read out. */
  bare?: boolean;
  /** Why the last attempt failed. It stays in view, however far the content is scrolled. */
  error?: string;
  /** The buttons at its foot. */
  actions?: ReactNode;
  /** Makes it a form, which a stray click outside does not close. */
  onSubmit?: () => void;
  children?: ReactNode;
}

/** The focus starts on the element marked `data-autofocus`, and returns to the terminal. */
export function Dialog({ title, description, size = 'medium', bare, error, actions, onSubmit, children }: DialogProps) {
  return (
    <Primitive.Root open onOpenChange={closeDialog}>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.scrim} />
        <Primitive.Content
          className={styles.dialog}
          data-size={size}
          data-bare={bare}
          {...(description ? {} : { 'aria-describedby': undefined })}
          onInteractOutside={(event) => onSubmit && event.preventDefault()}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            const content = event.target as HTMLElement;
            (content.querySelector<HTMLElement>('[data-autofocus]') ?? content).focus();
          }}
          onCloseAutoFocus={offerFocusHome}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <header>
              <Primitive.Title>{title}</Primitive.Title>
              <IconButton icon={X} label={t('common.close')} onClick={closeDialog} />
            </header>
            <div className={styles.body}>
              {description && (
                <Primitive.Description className={styles.description}>{description}</Primitive.Description>
              )}
              {children}
            </div>
            {error && (
              <div className={styles.error}>
                <ErrorNote text={error} />
              </div>
            )}
            {actions && <footer>{actions}</footer>}
          </form>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
