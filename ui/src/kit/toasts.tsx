import { messageOf } from '@belay/sdk';
import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../strings';
import { Button, IconButton } from './button';
import { Message } from './message';
import styles from './toasts.module.css';

/** Long enough to read a cause and a way out. The pointer holds a toast for longer. */
const SHOWN_MS = 12_000;
const MOST_SHOWN = 5;

const ICONS = { done: CircleCheck, waiting: TriangleAlert, failed: CircleAlert };

interface Action {
  label: string;
  run: () => unknown;
}

interface Outcome {
  /** What else happened. A toast that has any stays until it is dismissed. */
  notices?: string[];
  action?: Action;
}

interface Entry {
  /** A toast replaces an earlier one with the same key. */
  key: string;
  tone: keyof typeof ICONS;
  content: ReactNode;
  action?: Action;
  stays?: boolean;
  coversDialogs?: boolean;
}

const useToasts = create<{ entries: Entry[] }>(() => ({ entries: [] }));

const without = (key: string) => useToasts.getState().entries.filter((each) => each.key !== key);
const dismiss = (key: string) => useToasts.setState({ entries: without(key) });
const show = (entry: Entry) => void useToasts.setState({ entries: [...without(entry.key), entry].slice(-MOST_SHOWN) });

/** Tells of a failure that has no place of its own on screen. */
export const toast = (text: string) =>
  show({ key: text, tone: 'failed', content: <Message text={text} />, coversDialogs: true });

export const reportFailure = (error: unknown) => toast(messageOf(error));

/** Tells what an action has done. */
export function reportOutcome(text: string, { notices = [], action }: Outcome = {}): void {
  const content = [text, ...notices].map((line, index) => <Message key={index} text={line} />);
  show({ key: text, tone: 'done', content, action, stays: notices.length > 0 });
}

type Announcement = Pick<Entry, 'key' | 'tone' | 'action'> & { title: string; detail: string };

/** Tells of something that happened elsewhere, in plain text. Returns what takes the toast down. */
export function announce({ title, detail, ...entry }: Announcement): () => void {
  const lines = [title, detail].filter(Boolean);
  const content = lines.map((line, index) => (
    <span key={index} className={styles.brief}>
      {line}
    </span>
  ));
  show({ ...entry, content });
  return () => dismiss(entry.key);
}

function Shown({ entry: { key, tone, content, action, stays, coversDialogs } }: { entry: Entry }) {
  const Icon = ICONS[tone];
  const act = async () => {
    dismiss(key);
    await action?.run();
  };
  return (
    <Toast.Root
      className={styles.toast}
      data-tone={tone}
      data-covers={coversDialogs}
      duration={stays ? Infinity : undefined}
      onOpenChange={() => dismiss(key)}
    >
      <Icon />
      <div>{content}</div>
      {action && (
        <Button variant="quiet" onClick={() => void act().catch(reportFailure)}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(key)} />
    </Toast.Root>
  );
}

export function Toasts() {
  const entries = useToasts((state) => state.entries);
  return (
    <Toast.Provider duration={SHOWN_MS} label={t('common.messages')}>
      {entries.map((entry) => (
        <Shown key={entry.key} entry={entry} />
      ))}
      {/* The default hotkey, F8, belongs to the terminal. */}
      <Toast.Viewport className={styles.toasts} hotkey={[]} label={t('common.messages')} />
    </Toast.Provider>
  );
}
