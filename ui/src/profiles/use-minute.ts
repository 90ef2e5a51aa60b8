import { useEffect, useState } from 'react';

const MINUTE_MS = 60_000;

/** The time, to the minute. It stands still while the window is hidden, so that nothing is asked for nobody. */
export function useMinute(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const advance = () => !document.hidden && setNow(Date.now());
    const timer = setInterval(advance, MINUTE_MS);
    document.addEventListener('visibilitychange', advance);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', advance);
    };
  }, []);
  return now;
}
