import { anthropicMessages, CLOSING_WORDS, ModelServer } from '.';

const dialect = {
  protocol: anthropicMessages,
  tools: { bash: (command) => ({ name: 'sh', input: { command } }) },
  isInjected: (text) => text.startsWith('<note>'),
  purposeOf: () => 'turn',
};

let model;
beforeEach(async () => (model = await ModelServer.start()));
afterEach(() => model.close());

const post = (body) => fetch(`${model.urlFor('cli', dialect)}/v1/messages`, { method: 'POST', body });
const ask = async (...messages) => (await post(JSON.stringify({ model: 'm', messages }))).json();
const user = (content) => ({ role: 'user', content });

it('answers from the content of a request, whatever came before it', async () => {
  const prompt = user('Go @say(First) @bash(echo $(date)) @say(Second)');
  const first = await ask(prompt);
  await ask(user('@bash(something else)'));
  const result = user([{ type: 'tool_result', content: 'today' }]);
  const second = await ask(prompt, first, result, user('<note>@error'));

  expect(first.content).toMatchObject([{ text: 'First\n' }, { name: 'sh', input: { command: 'echo $(date)' } }]);
  expect(second).toMatchObject({ content: [{ text: 'Second\n' }], stop_reason: 'end_turn' });
});

it('records the usage that it bills', async () => {
  const { usage } = await ask(user('12345678'), { role: 'assistant', content: '1234' }, user('123456789012'));
  const output = Math.ceil(CLOSING_WORDS.length / 4);

  expect(usage).toEqual({
    cache_read_input_tokens: 2,
    cache_creation_input_tokens: 1,
    input_tokens: 3,
    output_tokens: output,
  });
  expect(model.requests).toMatchObject([{ usage: { cacheRead: 2, cacheWrite: 1, freshInput: 3, output } }]);
});

it('refuses a request that it cannot read, and goes on', async () => {
  expect((await post('{')).status).toBe(400);
  expect(await ask(user('me@ask.example'))).toMatchObject({ content: [{ text: CLOSING_WORDS }] });
});
