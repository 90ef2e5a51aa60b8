import 'reflect-metadata';
import { BelayError, codeOf } from '@belay/sdk';
import { Home, Installation, removeHostRecord, writeHostRecord } from '../home';
import { keeperRuns } from '../keeper';
import type { HostBundle } from '../lifecycle';
import { openLog } from '../log';
import { tryProcessLock, type ProcessLock } from '../store';
import { recoverHost, startHost } from './compose-host';
import { composeKernel } from './compose-kernel';

export { doctorChecks } from './compose-doctor';

function takeHostLock(home: Home): ProcessLock {
  home.create();
  const lock = tryProcessLock(home.hostLock);
  if (!lock) throw new BelayError('already_running', `A host already runs for ${home.root}. \`belay stop\` ends it.`);
  return lock;
}

export const quitWithoutHost: HostBundle['quitWithoutHost'] = async (force) => {
  const home = Home.fromEnvironment();
  if (!(await keeperRuns(home))) return undefined;
  const lock = takeHostLock(home);
  const lifecycle = await recoverHost(composeKernel(home, Installation.ofThisBundle(), openLog(home)));
  const status = lifecycle.status();
  await lifecycle.endEverything(force);
  lock.release();
  return status;
};

export const runHost: HostBundle['runHost'] = async () => {
  const home = Home.fromEnvironment();
  const lock = takeHostLock(home);

  process.title = 'belay-host';
  process.chdir(home.root);
  const log = openLog(home);
  // A plugin's stray timer must not take the host down, and whatever matters is stored already.
  process.on('uncaughtException', (err) => log.error({ err }, 'uncaught exception'));
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));

  const lifecycle = await startHost(composeKernel(home, Installation.ofThisBundle(), log)).catch((err: unknown) => {
    log.error({ err }, 'the host did not start');
    if (!codeOf(err)?.startsWith('SQLITE_')) throw err;
    const message = `${home.database} cannot be used (${codeOf(err)}). Check the disk, or move the file aside to start afresh.`;
    throw new BelayError('broken_install', message, { cause: err });
  });
  const status = lifecycle.status();
  writeHostRecord(home, { pid: status.pid, url: status.url });
  log.info({ status }, 'the host is up');

  // The host may die at any instant, so an orderly stop has nothing to save.
  const stop = () => {
    log.info('the host stops');
    removeHostRecord(home);
    lock.release();
    process.exit(0);
  };
  lifecycle.onStopRequested(stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  return status;
};
