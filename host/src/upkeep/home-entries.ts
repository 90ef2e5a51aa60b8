/** What a home holds that cannot be made again. */
const DATA = [
  'attachments',
  'attic',
  'belay.db',
  'closing-notice',
  'integrations',
  'machines',
  'plugin-data',
  'plugins',
  'port',
  'prices.json',
  'profiles',
  'reverts',
  'sessions',
  'set-aside',
];

/** What Belay makes again, or what means something only to this home. */
const DISPOSABLE = [
  'backups',
  'bin',
  'browser',
  'history.db',
  'logs',
  'owner-token',
  'prices-downloaded.json',
  'run',
  'sandbox',
];

export const isData = (name: string) => DATA.includes(name);

/** `BELAY_HOME` may name a folder that holds other things too. A journal or a draft goes with its file. */
export const isBelays = (name: string) =>
  [...DATA, ...DISPOSABLE].includes(name.replace(/-(wal|shm|journal)$|\.\d+\.tmp$/, ''));
