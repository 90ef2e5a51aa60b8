// Loaded first by the soak's own copy of the host and the keeper. It moves the time of day for that process alone.
import fs from 'node:fs';

const JUMPS = new URL('./jumps.json', import.meta.url);
const RealDate = Date;

/** What the clock showed at a real instant. Host and keeper read one file, so they jump together. */
function shown(real) {
  const jumps = JSON.parse(fs.readFileSync(JUMPS, 'utf8'));
  return jumps.reduce((time, { at, byMs }) => (at <= real ? time + byMs : time), real);
}

const now = () => shown(RealDate.now());
globalThis.Date = new Proxy(RealDate, {
  construct: (_, args) => new RealDate(...(args.length > 0 ? args : [now()])),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
});

// A report is dated by its file, which a real jump would have moved too.
const { lstatSync } = fs;
fs.lstatSync = (...args) => {
  const stats = lstatSync(...args);
  if (typeof stats?.mtimeMs === 'number') stats.mtimeMs = shown(stats.mtimeMs);
  return stats;
};
