import 'reflect-metadata';
import { BelayError, codeOf } from '@belay/sdk';
import { folderForDamagedDatabase, Home, Installation, removeHostRecord, writeHostRecord } from '../home';
import { keeperRuns } from '../keeper';
import type { HostBundle } from '../lifecycle';
import { openLog, type Log } from '../log';
import { anySurvivor, SessionTable } from '../sessions';
import { damageIn, moveDatabase, openForReading, tryProcessLock, type ProcessLock } from '../store';
import { MIGRATIONS, recoverHost, startHost } from './compose-host';
import { composeKernel } from './compose-kernel';

export { doctorChecks } from './compose-doctor';

function takeHostLock(home: Home): ProcessLock {
  home.create();
  const lock = tryProcessLock(home.hostLock);
  if (!lock) throw new BelayError('already_running', `A host already runs for ${home.root}. \`belay stop\` ends it.`);
  return lock;
}

function setAsideIfDamaged(home: Home, log: Log): void {
  const damage = damageIn(home.database);
  if (!damage) return;
  const folder = folderForDamagedDatabase(home);
  moveDatabase(home.database, folder);
  log.error({ damage, folder }, 'a damaged database was set aside');
}

/** It only reads, so that quitting a Belay that is not running starts no keeper and migrates nothing. */
function storedSessions(home: Home) {
  const database = openForReading(home.database, MIGRATIONS);
  try {
    return new SessionTable(database).all();
  } finally {
    database.close();
  }
}

export const quitWithoutHost: HostBundle['quitWithoutHost'] = async (force) => {
  const home = Home.fromEnvironment();
  if (!(await keeperRuns(home)) && !(await anySurvivor(storedSessions(home)))) return undefined;
  const lock = takeHostLock(home);
  const log = openLog(home);
  setAsideIfDamaged(home, log);
  const lifecycle = await recoverHost(composeKernel(home, Installation.ofThisBundle(), log));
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

  const installation = Installation.ofThisBundle();
  const { stamp } = installation;
  const start = async () => {
    setAsideIfDamaged(home, log);
    return startHost(composeKernel(home, installation, log));
  };
  const lifecycle = await start().catch((err: unknown) => {
    log.error({ err }, 'the host did not start');
    if (!codeOf(err)?.startsWith('SQLITE_')) throw err;
    const message = `${home.database} cannot be used (${codeOf(err)}). Check the disk, and that no other program holds the file.`;
    throw new BelayError('broken_install', message, { cause: err });
  });
  const status = lifecycle.status();
  writeHostRecord(home, { pid: status.pid, url: status.url, version: status.version, build: status.build, stamp });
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
