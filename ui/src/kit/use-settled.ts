import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

/** The text as it stood at the last pause in typing, for a search that is too costly to run for each key. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
