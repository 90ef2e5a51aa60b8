import { defaultProvider, toRequest } from './draft';

const agent = { id: 'agent', agent: true, path: '/bin/agent', accepts: ['model'] };
const missing = { id: 'missing', agent: true, path: null, accepts: [] };
const plain = { id: 'plain', agent: false, path: '/bin/sh', accepts: ['args'] };

it('prefers the setting, then an installed agent, then a shell', () => {
  expect(defaultProvider([missing, agent, plain], 'plain')).toBe(plain);
  expect(defaultProvider([missing, agent, plain], 'gone')).toBe(agent);
  expect(defaultProvider([missing, plain], '')).toBe(plain);
});

it("asks only for what the provider accepts, and never with another provider's options", () => {
  const options = { model: ' large ', effort: '', mode: '', skipPermissions: false, args: `-x "a b"` };
  const draft = { name: ' ', prompt: 'typed for another', options: { agent: options } };
  expect(toRequest(draft, agent)).toEqual({ provider: 'agent', model: 'large', args: ['-x', 'a b'] });
  expect(toRequest(draft, plain)).toEqual({ provider: 'plain', args: [] });
});
