import { pathWord } from '@belay/sdk';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { eventually } from '../rig/waiting';

const UP = '\x1b[A';
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

let belay, model, agent;

for (const name of ['claude-code', 'codex', 'opencode']) {
  describeWith(AGENTS[name].tools, name, () => {
    beforeEach(async () => {
      belay = new Belay();
      model = await ModelServer.start();
      agent = new AGENTS[name](belay, model);
    });
    afterEach(() => belay.dispose().finally(() => model.close()));

    it('is guarded at rest and at work, and takes an attachment', async () => {
      const session = await agent.openReady();
      await belay.call('sessions.guard', { session: session.id, guarded: true });
      const view = (await belay.connect()).view(session.id, { size: { cols: 120, rows: 30 } });
      const type = (data) => view.send('input', { data });
      const isHeldBack = async (keys, command) => {
        view.events.length = 0;
        type(keys);
        await view.when((events) => events.some((event) => event.type === 'dropped' && event.command === command));
        // Otherwise a card that has not seen the draft yet would pass for one whose draft is gone.
        await belay.until(session, ({ state, draft }) => draft || state === 'busy');
        type('\x7f'.repeat(command.length));
      };

      await isHeldBack('\x03\x03\x04/exit\r', '/exit');
      await belay.until(session, { draft: false });
      type('\x1b[200~@hold(turn) now\x1b[201~\r');
      await model.held('turn');
      await belay.until(session, { state: 'busy', draft: false });
      await isHeldBack('/quit\r', '/quit');
      await model.release('turn');
      await belay.until(session, { state: 'ready', turns: 1, draft: false });

      if (name === 'claude-code') {
        await agent.submit(session, '/clear');
        await belay.until(session, (now) => now.conversationId !== session.conversationId && now.state === 'ready');
        await isHeldBack(`${UP}\r`, '/clear');
        await agent.press(session, 'clearDraft');
      }

      const { upload } = await belay.call('attachments.begin', { session: session.id, name: 'é 1.png', bytes: 70 });
      const { path } = await belay.call('attachments.append', { upload, offset: 0, base64: PIXEL });
      await belay.call('terminals.insert', { session: session.id, text: `${pathWord(path)} ` });
      await belay.screenShows(session, /\[Image #?1\]/);
      type('\x1b[200~describe it\x1b[201~\r');
      await belay.until(session, { state: 'ready', turns: 2, draft: false });
    });

    if (name !== 'claude-code') return;
    it('notifies once, when the last background sub-agent has reported back', async () => {
      const log = belay.user.write('sent.jsonl', '');
      await belay.call('settings.set', { key: 'notifications.command', value: `cat >> ${log}` });
      const sent = () => belay.user.read(log).split('\n').filter(Boolean).map(JSON.parse);
      const session = await agent.openReady();
      await agent.submit(session, '@agent(@hold(child) @slow(2)) @say(Handed over)');
      await belay.screenShows(session, 'Waiting for 1 background agent');
      await model.release('child');
      const { stateSince } = await belay.until(session, { state: 'ready', turns: 1 });
      await eventually(() => sent().length > 0, 'a notification');
      await agent.turn(session, '@say(Last)');
      await eventually(() => sent().some(({ detail }) => detail.includes('Last')), 'the next notification');
      expect(sent()).toMatchObject([{ kind: 'finished', at: stateSince }, { kind: 'finished' }]);
    });
  });
}
