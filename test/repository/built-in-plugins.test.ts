import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkPluginTypes } from '../../scripts/check-plugin-types.js';
import { Belay } from '../rig/belay';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const folders = fs
  .readdirSync(path.join(ROOT, 'plugins'), { withFileTypes: true })
  .filter((each) => each.isDirectory());

let belay, providers;
beforeAll(async () => {
  belay = new Belay();
  providers = await belay.json('providers');
});
afterAll(() => belay.dispose());

it.each(folders.map(({ name }) => name))('%s passes the check that any plugin gets', async (id) => {
  const { stdout } = await belay.run('plugin', 'check', path.join(ROOT, 'plugins', id), '--json');
  const { results, ...check } = JSON.parse(stdout);
  expect(results?.filter(({ problem }) => problem !== null)).toEqual([]);
  expect(check).toEqual({ id, casesFile: results.length > 0 ? expect.any(String) : null });
  expect(results.length > 0).toBe(providers.find((provider) => provider.id === id).agent);
});

it('types a new plugin through belay/sdk', () => {
  expect(() => checkPluginTypes(ROOT, belay.user.folder('scratch'))).not.toThrow();
});
