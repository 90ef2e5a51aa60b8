import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

/** Only bounds a failure, so that it is reported with what was last seen. No test passes or fails by speed. */
export const PATIENCE_MS = 45_000;

/** Resolves with the first truthy answer of `check`, which runs now and after each `event` of `emitter`. */
export function whenever(emitter, event, check, describeFailure) {
  const failure = new Error();
  return new Promise((resolve, reject) => {
    const finish = (settle, value) => {
      clearTimeout(timer);
      emitter.off(event, look);
      settle(value);
    };
    const look = async () => {
      try {
        const answer = await check();
        if (answer) finish(resolve, answer);
      } catch (error) {
        finish(reject, error);
      }
    };
    const timer = setTimeout(async () => {
      failure.message = await Promise.resolve().then(describeFailure).catch(String);
      finish(reject, failure);
    }, PATIENCE_MS);
    emitter.on(event, look);
    void look();
  });
}

/** For what raises no event, such as the end of a process that is not a child. */
export async function eventually(check, what) {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await check();
    if (answer) return answer;
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}`);
    await delay(25);
  }
}

/** A zombie counts as ended: in a container nobody may reap it. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z (\S+ ){16}[01] /.test(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

export const processEnds = (pid) => eventually(() => !isAlive(pid), `process ${pid} to end`);
