import fs from 'node:fs';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';

/** What each CLI can do beyond interrupts and answers. `tune` is a model to change to, and how a request names it. */
const ABILITIES = {
  'claude-code': {
    passesDraft: true,
    asks: true,
    notes: true,
    question: true,
    command: '/clear',
    tune: ['haiku', /haiku/],
  },
  codex: { passesDraft: true, command: '/compact', tune: ['gpt-6-luna', /^gpt-6-luna$/] },
  opencode: {
    passesDraft: true,
    notes: true,
    question: true,
    command: '/compact',
    tune: ['scripted/second', /^second$/],
  },
  omp: { passesDraft: true, notes: true, question: true, command: '/new', tune: ['scripted/second', /^second$/] },
  crush: {},
  cursor: { command: '/new' },
  kiro: { command: '/compact' },
  antigravity: { question: true, command: '/compact' },
};

let belay, model, agent, session;

const call = (operation, input = {}) => belay.call(operation, { session: session.id, ...input });
const prompt = (text) => call('delivery.enqueue', { text });
const finished = (turns, outcome) => belay.until(session, { state: 'ready', turns, lastTurn: { outcome }, queue: [] });
const asked = async (kind) =>
  (await belay.until(session, ({ waiting }) => waiting?.kind === kind && waiting.choices.length > 1)).waiting;
const made = (file) => fs.existsSync(`${belay.project}/${file}`);
const said = ({ entries }) => entries.map(({ text }) => text).join('\n');
const turnsWith = (text) => model.requests.filter(({ purpose, prompt }) => purpose === 'turn' && prompt.includes(text));

async function expectRefusal(operation, input) {
  const { name } = (await belay.call('providers.list')).find(({ id }) => id === agent.provider);
  await expect(call(operation, input)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(name),
  });
}

// Kiro's two engines draw the same dialogs.
for (const [name, Cli] of Object.entries(AGENTS).filter(([name]) => name !== 'kiro-v2')) {
  describeWith(Cli.tools, name, () => {
    beforeEach(async () => {
      belay = new Belay();
      model = await ModelServer.start();
      agent = new Cli(belay, model);
    });
    afterEach(() => belay.dispose().finally(() => model.close()));

    it('is answered, prompted past a draft, interrupted and tuned, or refuses by name', async () => {
      const can = ABILITIES[agent.provider];
      const configuration = agent.configuration();
      let turns = 0;

      // A prompt waits behind a dialog, and an answer reaches only the dialog that it was given for.
      session = await agent.open({ prompt: '@bash(touch first.txt) @bash(touch second.txt)' });
      const first = await asked('permission');
      expect(await prompt('@say(Behind the dialog)')).toMatchObject({ reason: 'dialog' });
      await belay.json('answer', session.id, 'allow', '--dialog', first.id);
      await asked('permission');
      await expect(call('sessions.answer', { choice: 'allow', dialog: first.id })).rejects.toMatchObject({
        code: 'wrong_state',
      });
      await call('sessions.answer', { choice: 'deny' });
      await finished((turns += 2), 'done');
      expect([made('first.txt'), made('second.txt')]).toEqual([true, false]);
      expect(turnsWith('Behind the dialog')).toHaveLength(1);

      if (can.question) {
        await prompt('@ask @say(Noted)');
        await call('sessions.answer', { choice: 'Blue', dialog: (await asked('question')).id });
        await finished(++turns, 'done');
        // Antigravity's stand-in does not pass the answer on.
        if (can.passesDraft)
          expect(
            turnsWith('@ask')
              .at(-1)
              .entries.findLast(({ role }) => role === 'tool').text,
          ).toMatch(/Blue/);
      }

      if (can.passesDraft) {
        await belay.keys(session, 'half a thought');
        await belay.until(session, { draft: true });
        await prompt('!touch ran.txt\x1b[201~ @say(Past the draft)');
        await finished(++turns, 'done');
        expect(turnsWith('Past the draft').map(({ prompt }) => prompt)).toEqual([
          expect.stringMatching(/Prompt: !touch ran\.txt\[201~ @say\(Past the draft\)\s*$/),
        ]);
        expect(await belay.screenShows(session, 'half a thought')).not.toMatch(/half a thought.*half a thought/s);
        expect([made('ran.txt'), turnsWith('half a thought')]).toEqual([false, []]);
        await agent.press(session, 'clearDraft');
        await belay.until(session, { draft: false });
      }

      await prompt('@say(Thinking it over) @hold(long)');
      await model.held('long');
      await belay.screenShows(session, agent.showsWhileHeld);
      if (can.asks) {
        expect(await belay.json('ask', session.id, '@say(On the side)')).toEqual({
          answer: expect.stringContaining('On the side'),
        });
        expect(await call('sessions.show')).toMatchObject({ state: 'busy', turns });
      } else await expectRefusal('sessions.ask', { text: 'How far are you?' });
      await belay.until(session, { state: 'busy' });
      expect(await belay.json('interrupt', session.id)).toMatchObject({ interrupted: true });
      await finished(++turns, 'interrupted');
      expect(await call('sessions.interrupt')).toMatchObject({ interrupted: false });

      await prompt('@bash(touch third.txt)');
      await asked('permission');
      await call('sessions.interrupt');
      await belay.until(session, { state: 'ready', turns: ++turns });
      expect(made('third.txt')).toBe(false);

      if (can.tune) {
        await expect(call('sessions.tune', { effort: 'heroic' })).rejects.toThrow(/"heroic".*Choose one of/);
        expect(await belay.json('tune', session.id, '--model', can.tune[0])).toMatchObject({ model: can.tune[0] });
        await prompt('@say(Tuned)');
        await finished(++turns, 'done');
        expect((await model.request('Tuned')).model).toMatch(can.tune[1]);
      } else await expectRefusal('sessions.tune', { model: 'another' });

      if (can.notes) {
        await belay.json('note', session.id, 'Mind the gap.');
        await prompt('@hold(noted) @read(README.md) @say(Minded)');
        await model.held('noted');
        await call('sessions.note', { text: 'Mind the step.' });
        await model.release('noted');
        await finished(turns + 1, 'done');
        const requests = model.requests.filter((each) => each.purpose === 'turn' && said(each).includes('Mind the'));
        expect(requests.map((each) => said(each).match(/Mind the \w+/g))).toEqual([
          ['Mind the gap'],
          ['Mind the gap', 'Mind the step'],
        ]);
      } else await expectRefusal('sessions.note', { text: 'Mind the gap.' });

      if (can.command) {
        const { conversationId } = await call('sessions.show');
        await belay.json('command', session.id, can.command);
        if (can.command !== '/compact') await belay.until(session, (now) => now.conversationId !== conversationId);
        else if (can.passesDraft) await model.request(({ purpose }) => purpose === 'compaction');
        else await belay.screenShows(session, 'Ran /compact');
        await belay.until(session, { state: 'ready', queue: [] });
      } else await expectRefusal('delivery.command', { text: '/compact' });

      await belay.json('quit', '--force');
      expect(agent.configuration()).toEqual(configuration);
    }, 300_000);
  });
}
