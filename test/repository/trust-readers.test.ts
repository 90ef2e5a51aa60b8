import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { z } from 'zod';
import { Sandbox } from '../rig/sandbox';

const files = {
  readText: (file) => fs.readFile(file, 'utf8').catch(() => undefined),
  list: (folder) => fs.readdir(folder),
  exists: (file) =>
    fs.access(file).then(
      () => true,
      () => false,
    ),
};
const slug = (folder) => folder.slice(1).replace(/[^a-z0-9]+/gi, '-');
const hash = (folder) => createHash('sha256').update(folder).digest('hex').slice(0, 16);

/** How each CLI records a yes for a folder, and something that looks like one and is not. */
const RECORDS = {
  'claude-code': (folder, yes) => [
    '.claude.json',
    JSON.stringify({ projects: { [folder]: { hasTrustDialogAccepted: yes } } }),
  ],
  codex: (folder, yes) => [
    '.codex/config.toml',
    `[projects."${folder}"]\r\ntrust_level = "${yes ? '' : 'un'}trusted"\r\n`,
  ],
  cursor: (folder, yes) => [`.cursor/projects/${slug(folder)}/${yes ? '.workspace-trusted' : 'other'}`, '{}'],
  kiro: (folder, yes) => [
    `.kiro/workspace-roots/${hash(folder)}/permissions.yaml`,
    `workspaceTrusted: true\n${yes ? '' : 'workspaceTrustCase: x\n'}`,
  ],
  antigravity: (folder, yes) => [
    '.gemini/antigravity-cli/settings.json',
    JSON.stringify({ trustedWorkspaces: [yes ? folder : `${folder}-2`] }),
  ],
};

let user;
beforeEach(() => (user = new Sandbox()));
afterEach(() => user.remove());

it.each(Object.keys(RECORDS))("%s trusts a repository only on the user's own yes", async (id) => {
  const { default: plugin } = await import(`../../dist/plugins/${id}/index.mjs`);
  const { isTrusted } = (await plugin.setup({ files, z, pluginDir: `dist/plugins/${id}` })).trust;
  const repository = `${user.home}/src/my_app.wt`;
  const trustedAfter = (folder, yes) => {
    user.write(...RECORDS[id](folder, yes));
    return isTrusted(repository, { env: user.env });
  };
  expect(await isTrusted(repository, { env: user.env })).toBe(false);
  expect(await trustedAfter(repository, false)).toBe(false);
  expect(await trustedAfter(user.home, true)).toBe(false);
  // Only Cursor lets a folder cover the repositories under it.
  expect(await trustedAfter(`${user.home}/src`, true)).toBe(id === 'cursor');
  expect(await trustedAfter(repository, true)).toBe(true);
});
