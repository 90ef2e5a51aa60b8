import { messageOf } from '@belay/sdk';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { create } from 'zustand';
import { t } from '../strings';
import { Button, IconButton } from './button';
import { Message } from './message';
import styles from './toasts.module.css';

/** Long enough to read a cause and a way out. The pointer holds a toast for longer. */
const SHOWN_MS = 12_000;
const MOST_SHOWN = 5;

interface Outcome {
  /** What else happened. A toast that has any stays until it is dismissed. */
  notices?: string[];
  action?: { label: string; run: () => Promise<unknown> };
}

interface Entry extends Outcome {
  text: string;
  failed: boolean;
}

const useToasts = create<{ entries: Entry[] }>(() => ({ entries: [] }));

const without = (text: string) => useToasts.getState().entries.filter((each) => each.text !== text);
const dismiss = (text: string) => useToasts.setState({ entries: without(text) });
const show = (entry: Entry) => void useToasts.setState({ entries: [...without(entry.text), entry].slice(-MOST_SHOWN) });

/** Tells of a failure that has no place of its own on screen. */
export const toast = (text: string) => show({ text, failed: true });

export const reportFailure = (error: unknown) => toast(messageOf(error));

/** Tells what an action has done. */
export const reportOutcome = (text: string, outcome?: Outcome) => show({ text, failed: false, ...outcome });

function Shown({ entry: { text, failed, notices = [], action } }: { entry: Entry }) {
  const act = () => {
    dismiss(text);
    action?.run().catch(reportFailure);
  };
  return (
    <Toast.Root
      className={styles.toast}
      data-failed={failed}
      duration={notices.length > 0 ? Infinity : undefined}
      onOpenChange={() => dismiss(text)}
    >
      {failed ? <CircleAlert /> : <CircleCheck />}
      <div>
        {[text, ...notices].map((line, index) => (
          <Message key={index} text={line} />
        ))}
      </div>
      {action && (
        <Button variant="quiet" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(text)} />
    </Toast.Root>
  );
}

export function Toasts() {
  const entries = useToasts((state) => state.entries);
  return (
    <Toast.Provider duration={SHOWN_MS} label={t('common.messages')}>
      {entries.map((entry) => (
        <Shown key={entry.text} entry={entry} />
      ))}
      {/* The default hotkey, F8, belongs to the terminal. */}
      <Toast.Viewport className={styles.toasts} hotkey={[]} label={t('common.messages')} />
    </Toast.Provider>
  );
}
