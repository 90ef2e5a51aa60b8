import { useSyncExternalStore } from 'react';

/** One entry for each draft, so that two windows never overwrite each other's. */
const keyOf = (name: string) => `belay.pullDraft ${name}`;
/** What the browser would not store, which then lasts as long as the page. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export const draftOf = (name: string) => unstored.get(name) ?? localStorage.getItem(keyOf(name)) ?? undefined;

export function setDraft(name: string, text: string | undefined): void {
  unstored.delete(name);
  try {
    if (text === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), text);
  } catch {
    unstored.set(name, text ?? '');
  }
  for (const listener of listeners) listener();
}

/** Text that is being written. It outlasts a failure, a reload and a closed window, until GitHub has taken it. */
export const useDraft = (name: string) => useSyncExternalStore(subscribe, () => draftOf(name));
