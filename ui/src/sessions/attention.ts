import { useSyncExternalStore } from 'react';

const EVENTS = ['focus', 'blur', 'visibilitychange'];

export function onAttentionChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => EVENTS.forEach((event) => removeEventListener(event, listener));
}

export const hasAttention = () => document.hasFocus() && !document.hidden;

/** Whether someone can be looking at this window. */
export const useAttention = () => useSyncExternalStore(onAttentionChange, hasAttention);
