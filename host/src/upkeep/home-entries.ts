import fs from 'node:fs';
import path from 'node:path';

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

const SHORT_ID = /^[\da-f]{8}$/;

/** Folders of these names are common, and invite the user's own files. This is what Belay puts in each. */
const OWN_WITHIN = new Map([
  ['attachments', /^([\da-f]{8}|first)$/],
  ['attic', SHORT_ID],
  ['backups', /^format-\d+\.db/],
  ['bin', /^belay-(hook|mcp|orders\.mjs)(\.\d+\.tmp)?$|^disarmed$/],
  ['integrations', /\.json(\.\d+\.tmp)?$/],
  ['logs', /^(browser|host|keeper)\.log(\.\d)?$/],
  ['machines', /^[\da-f]{16}\.json/],
  ['profiles', SHORT_ID],
  ['sandbox', /^[\da-f]{16}$/],
  ['sessions', SHORT_ID],
]);

export const isData = (name: string) => DATA.includes(name);

/** A journal or a draft goes with its file. */
const isBelays = (name: string) =>
  [...DATA, ...DISPOSABLE].includes(name.replace(/-(wal|shm|journal)$|\.\d+\.tmp$/, ''));

const namesIn = (folder: string) =>
  fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];

/** `BELAY_HOME` may name a folder that holds other things too. Both lists are of paths within it. */
export function sortEntries(root: string): { own: string[]; others: string[] } {
  const sorted = { own: [] as string[], others: [] as string[] };
  for (const name of namesIn(root)) {
    const pattern = OWN_WITHIN.get(name);
    const within = pattern ? namesIn(path.join(root, name)) : [];
    if (within.every((each) => pattern?.test(each))) sorted[isBelays(name) ? 'own' : 'others'].push(name);
    else for (const each of within) sorted[pattern?.test(each) ? 'own' : 'others'].push(path.join(name, each));
  }
  // The user fills `plugins`, so in a shared folder nothing tells whether it was there for Belay.
  if (sorted.others.length === 0 || namesIn(path.join(root, 'plugins')).length === 0) return sorted;
  return { own: sorted.own.filter((name) => name !== 'plugins'), others: [...sorted.others, 'plugins'].sort() };
}

/** A computer that has only run `belay ssh` has a home with no database. */
export const knowsMachines = (root: string) =>
  namesIn(path.join(root, 'machines')).some((name) => OWN_WITHIN.get('machines')?.test(name));
