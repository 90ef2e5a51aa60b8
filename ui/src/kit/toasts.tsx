import { messageOf } from '@belay/sdk';
import { CircleAlert, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { create } from 'zustand';
import { t } from '../strings';
import { IconButton } from './button';
import { Message } from './message';
import styles from './toasts.module.css';

/** Long enough to read a cause and a way out. The pointer holds a toast for longer. */
const SHOWN_MS = 12_000;
const MOST_SHOWN = 5;

const useToasts = create<{ texts: string[] }>(() => ({ texts: [] }));

const without = (text: string) => useToasts.getState().texts.filter((each) => each !== text);
const dismiss = (text: string) => useToasts.setState({ texts: without(text) });

/** Tells of a failure that has no place of its own on screen. */
export function toast(text: string): void {
  useToasts.setState({ texts: [...without(text), text].slice(-MOST_SHOWN) });
}

export function reportFailure(error: unknown): void {
  toast(messageOf(error));
}

export function Toasts() {
  const texts = useToasts((state) => state.texts);
  return (
    <Toast.Provider duration={SHOWN_MS} label={t('common.messages')}>
      {texts.map((text) => (
        <Toast.Root key={text} className={styles.toast} onOpenChange={() => dismiss(text)}>
          <CircleAlert />
          <Message text={text} />
          <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(text)} />
        </Toast.Root>
      ))}
      {/* The default hotkey, F8, belongs to the terminal. */}
      <Toast.Viewport className={styles.toasts} hotkey={[]} label={t('common.messages')} />
    </Toast.Provider>
  );
}
