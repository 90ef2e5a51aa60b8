import path from 'node:path';
import pino from 'pino';
import type { Home } from '../home';
import { RotatingFile } from './rotating-file';

export type Log = pino.Logger;
export const LOG = Symbol('Log');

export function openLog(home: Home): Log {
  const file = new RotatingFile(path.join(home.logs, 'host.log'), { maxBytes: 5 * 1024 * 1024, keep: 3 });
  return pino({ base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime }, file);
}

/** For commands that load plugins without a host. */
export function silentLog(): Log {
  return pino({ enabled: false });
}
