// How the two modules beside this file report to Belay. They run inside opencode, and add no meaning of their own.
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';

/** A payload can hold a whole file or diff, and Belay shows one line of it. */
const MAX_TEXT_LENGTH = 1000;

const shorten = (key, value) =>
  typeof value === 'string' && key !== 'answer' ? value.slice(0, MAX_TEXT_LENGTH) : value;

let sent = 0;

/** An opencode that runs as a tool inherits the spool and these modules, but also its parent's claim to them. */
export function claimSession() {
  if (!process.env.BELAY_SPOOL) return false;
  process.env.BELAY_OPENCODE_PID ??= String(process.pid);
  return process.env.BELAY_OPENCODE_PID === String(process.pid);
}

/** Whatever goes wrong in here costs a reading, and must never reach the turn or the screen. */
export function quietly(act) {
  return async (...input) => {
    try {
      act(...input);
    } catch {
      // Belay falls back on the screen.
    }
  };
}

export function report(event, payload) {
  const spool = process.env.BELAY_SPOOL;
  // The server and the TUI are two threads, each with a counter of its own.
  const name = `${Date.now()}-${threadId}-${++sent}.${event}`;
  writeFileSync(path.join(spool, `.${name}`), JSON.stringify(payload, shorten));
  renameSync(path.join(spool, `.${name}`), path.join(spool, `${name}.json`));
}
