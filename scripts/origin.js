// npm keeps no record of where a global package came from, so the package carries its own, for `belay update`.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const FILE = 'dist/origin.json';
/** Enough for a tarball to tell what has changed since an earlier one. */
const RECENT_COMMITS = 200;

function recentCommits() {
  if (!fs.existsSync('.git')) return [];
  const args = ['log', '--no-show-signature', `-${RECENT_COMMITS}`, '--format=%H %s'];
  const lines = (spawnSync('git', args, { encoding: 'utf8' }).stdout ?? '').split('\n').filter(Boolean);
  return lines.map((line) => ({ commit: line.split(' ', 1)[0], subject: line.slice(line.indexOf(' ') + 1) }));
}

/**
 * In an install from git, npm prepares its temporary clone twice, and names the repository only the first time.
 * Call this before a build, which empties `dist`.
 */
export function findOrigin() {
  const [, url, commit] = /^(.+)#(\w+)$/.exec(process.env._PACOTE_NO_PREPARE_?.split('\n').at(-1) ?? '') ?? [];
  const commits = recentCommits();
  if (url) return { kind: 'git', source: url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/, '$1'), commit, commits };
  const earlier = fs.existsSync(FILE) ? JSON.parse(fs.readFileSync(FILE, 'utf8')) : undefined;
  if (earlier?.kind === 'git') return earlier;
  return { kind: 'packed', source: process.cwd(), commit: commits[0]?.commit ?? null, commits };
}

export function recordOrigin(origin) {
  fs.mkdirSync('dist', { recursive: true });
  fs.writeFileSync(FILE, JSON.stringify(origin));
}
