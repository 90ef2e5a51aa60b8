import { setTimeout as delay } from 'node:timers/promises';

/** Settles as `work` does, or rejects with `late()` once the time is up. */
export async function withDeadline<Result>(
  work: Promise<Result>,
  timeoutMs: number,
  late: () => Error,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(late()), timeoutMs);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Asks until the answer is truthy, for what raises no event, such as the end of another process. */
export async function pollFor<Result>(
  ask: () => Result | Promise<Result>,
  { timeoutMs, everyMs = 25 }: { timeoutMs: number; everyMs?: number },
): Promise<Result> {
  const giveUpAt = performance.now() + timeoutMs;
  for (;;) {
    const answer = await ask();
    if (answer || performance.now() >= giveUpAt) return answer;
    await delay(everyMs);
  }
}
