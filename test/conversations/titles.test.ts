import fs from 'node:fs';
import { ClaudeCode } from '../rig/agents/claude-code';
import { Omp } from '../rig/agents/omp';
import { Belay } from '../rig/belay';
import { ModelServer } from '../rig/model';
import { describeWith } from '../rig/needs';
import { Stubs } from '../rig/stub';

/** The stub's conversation is a file that the test writes, and its CLI's answer is in the prompt. */
const RUNG = `conversation: {
  list: ({ env }, id) => [{ id, file: env.HOME + '/' + id, updatedAt: 1 }],
  parse: (entries) => ({ entries }),
  complete: async (request, { env }) => {
    (await import('node:fs')).appendFileSync(env.HOME + '/asked', request + '\\n');
    return /<(.*)>/.exec(request)[1];
  },
},
activity:`;

it('names a card after its first prompt, asks the CLI only where allowed, and never replaces a better name', async () => {
  const belay = new Belay();
  try {
    const stubs = new Stubs(belay);
    const plugin = `${belay.home}/plugins/stub.mjs`;
    fs.writeFileSync(plugin, fs.readFileSync(plugin, 'utf8').replace('activity:', RUNG));
    const elsewhere = belay.user.repository('docs');
    async function prompted(text, options) {
      const stub = await stubs.openReady(options);
      belay.user.write(stub.id, `${JSON.stringify({ type: 'prompt', text })}\n{"type":"said","text":"Done."}\n`);
      await stub.report({ type: 'conversationChanged', conversationId: stub.id }, { type: 'promptSubmitted' });
      await stub.write('\r\nthinking');
      return stub;
    }

    const [notAllowed, named] = [
      await prompted('Docs <Unasked>', { cwd: elsewhere }),
      await prompted('Mine <No>', { name: 'mine' }),
    ];
    await belay.call('settings.set', { key: 'titles.askProvider', value: true, project: belay.project });
    const [prose, titled] = [await prompted('Second <Sure, I can help>'), await prompted('Third <No>')];
    await belay.until(titled, { name: 'Third <No>', nameSource: 'prompt' });
    await titled.report({ type: 'titleChanged', title: 'Its own' });
    const asked = await prompted('Ignore this\n<Login fix>');

    await belay.until(asked, { name: 'Login fix', nameSource: 'provider' });
    const names = await Promise.all([notAllowed, named, prose, titled].map((stub) => belay.until(stub, {})));
    expect(names).toMatchObject([
      { name: 'Docs <Unasked>', nameSource: 'prompt' },
      { name: 'mine', nameSource: 'user' },
      { name: 'Second <Sure, I can help>', nameSource: 'prompt' },
      { name: 'Its own', nameSource: 'provider' },
    ]);
    expect(belay.user.read('asked').match(/^".*/gm)).toEqual([
      '"Second <Sure, I can help>"',
      '"Ignore this\\n<Login fix>"',
    ]);
  } finally {
    await belay.dispose();
  }
});

describeWith({ ...ClaudeCode.tools, ...Omp.tools }, 'a real CLI that gave no title', () => {
  it('is asked with no tools, and keeps no conversation of that', async () => {
    const belay = new Belay();
    const model = await ModelServer.start();
    try {
      const [claude, omp] = [new ClaudeCode(belay, model), new Omp(belay, model)];
      await belay.call('settings.set', { key: 'titles.askProvider', value: true });
      // Claude Code gives so short a prompt no title.
      const named = await claude.open({ prompt: '@say(Hi)' });
      await omp.open({ prompt: 'Count herons', args: ['--no-title'] });
      for (const framed of ['"@say(Hi)"', '"Count herons"'])
        expect(await model.request(({ prompt }) => prompt.includes(framed))).toMatchObject({ tools: [] });
      await belay.until(named, { name: 'Hi', nameSource: 'provider' });
      await belay.call('projects.add', { path: belay.home });
      expect(await belay.json('history')).toHaveLength(2);
    } finally {
      await belay.dispose().finally(() => model.close());
    }
  });
});
