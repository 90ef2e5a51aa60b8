import { sandbox } from './sandbox';

function needsWith(names) {
  const files = { list: async () => names, exists: async () => false };
  return sandbox.rungs({ files }).sandbox.needs({ env: { HOME: '/u' }, cwd: '/u/shop' });
}

it("refuses rather than have a blank config.yml take the place of the user's config.yaml", async () => {
  await expect(needsWith(['config.yaml'])).rejects.toThrow('Rename /u/.omp/agent/config.yaml to config.yml');
  for (const names of [[], ['config.yml', 'config.yaml']])
    expect((await needsWith(names)).shared[0].readOnly).toContain('config.yml');
});
