import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

const ASKING = ['claude-code', 'codex', 'cursor', 'kiro-v3', 'antigravity'];

let belay, model;

for (const [name, Cli] of Object.entries(AGENTS)) {
  describeWith(Cli.tools, `${name} in a new worktree`, () => {
    beforeEach(async () => {
      belay = new Belay();
      model = await ModelServer.start();
    });
    afterEach(() => belay.dispose().finally(() => model.close()));

    it('asks nothing that the user has answered for the main checkout, and all that they have not', async () => {
      const agent = new Cli(belay, model);
      const window = await belay.connect();
      const configuration = agent.configuration();

      if (ASKING.includes(name)) {
        const stranger = await agent.open({ cwd: belay.user.repository('unknown'), worktree: {} });
        await belay.until(stranger, { state: 'waiting', waiting: { kind: 'trust' } });
        expect(agent.configuration()).toEqual(configuration);
      }

      const session = await agent.open({ worktree: {} });
      await belay.until(session, { state: 'ready', guess: false });
      const states = window.changes
        .filter((change) => change.session?.id === session.id)
        .map((change) => change.session.state);
      expect(states).not.toContain('waiting');
      expect(belay.user.git(session.cwd, 'status', '--porcelain', '--ignored')).toBe('');
      expect(agent.configuration()).toEqual(configuration);
    });
  });
}
