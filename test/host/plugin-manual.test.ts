import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { activityEventSchema } from '@belay/sdk';
import { Belay, BIN } from '../rig/belay';
import { STUB_AGENT, Stubs } from '../rig/stub';

const PAGE = fs.readFileSync(new URL('../../docs/plugins.md', import.meta.url), 'utf8');

it("follows the manual's example from nothing to a checked provider that reports", async () => {
  const [scaffold, plugin, open, cases, check, trust, integration, report] = [
    ...PAGE.matchAll(/^```\w+\n([^]*?)^```/gm),
  ].map(([, code]) => code);
  const belay = new Belay();
  const stubs = new Stubs(belay);
  belay.user.link('belay', BIN);
  belay.user.link('acme', STUB_AGENT);
  const sh = (script) => promisify(execFile)('sh', ['-ec', script], { cwd: belay.project, env: belay.env });
  const save = (file, text) => belay.user.write(`${belay.project}/acme/${file}`, text);
  try {
    await sh(scaffold);
    save('index.mjs', plugin);
    const [acme] = await Promise.all([stubs.next().then((stub) => stub.write('> ').then(() => stub)), sh(open)]);
    expect(acme.argv).toEqual(['--model', 'large']);
    save('fixtures/cases.json', cases);
    expect((await sh(check)).stdout).toContain('its 2 recorded cases pass');

    await acme.show('thinking');
    await acme.run(report);
    await belay.until(acme, { state: 'busy', tool: { name: 'Deploy' } });

    const extended = plugin
      .replace('setup: ()', 'setup: ({ files })')
      .replace('readiness:', `${trust} ${integration} readiness:`);
    save('index.mjs', extended);
    belay.user.write('.acme/trusted', `${belay.project}\n`);
    const trusted = await stubs.open({ provider: 'acme', worktree: {} });
    expect(trusted.argv).toEqual(['--trust', trusted.cwd]);

    await belay.json('integrate', 'acme', '--yes');
    expect(JSON.parse(belay.user.read('.acme/hooks.json'))).toEqual({
      version: 1,
      hooks: { stop: [{ command: [acme.env.BELAY_HOOK, 'stop'] }] },
    });
  } finally {
    await belay.dispose();
  }
});

it('names every activity event', () => {
  const types = activityEventSchema.options.map(({ shape }) => shape.type.value);
  expect(types.filter((type) => !PAGE.includes(`\`${type}\``))).toEqual([]);
});
