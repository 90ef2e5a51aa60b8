import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * A release's archive holds a user's folder as that release left it, Belay's home and the repository included, with
 * `release.json`: what the release answered about it, and its surface. The user's path is replaced by one of the same
 * length, which keeps the database's pages valid.
 */

export const RELEASES = fileURLToPath(new URL('./releases', import.meta.url));
const standInFor = (root) => '/released'.padEnd(root.length, '_');

function replaceEverywhere(folder, from, to) {
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const content = entry.isFile() ? fs.readFileSync(file, 'latin1') : '';
    if (content.includes(from)) fs.writeFileSync(file, content.replaceAll(from, to), 'latin1');
  }
}

/** What is made again at each start, or names the machine. */
const LEFT_OUT = ['./bin', './tmp', './belay/bin', './belay/logs', './belay/run', './belay/port', '*.sample'];

export function pack(root, release, archive) {
  fs.writeFileSync(path.join(root, 'release.json'), JSON.stringify(release));
  replaceEverywhere(root, root, standInFor(root));
  execFileSync('tar', ['-czf', archive, ...LEFT_OUT.map((name) => `--exclude=${name}`), '--numeric-owner', '.'], {
    cwd: root,
  });
}

export function unpack(archive, root) {
  fs.rmSync(path.join(root, 'home'), { recursive: true });
  execFileSync('tar', ['-xzf', archive, '--no-same-owner'], { cwd: root });
  replaceEverywhere(root, standInFor(root), root);
  return JSON.parse(fs.readFileSync(path.join(root, 'release.json'), 'utf8'));
}
