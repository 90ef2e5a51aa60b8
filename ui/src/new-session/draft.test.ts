import { choicesOf, defaultChoice } from './choices';
import { toRequest } from './draft';

const [agent, missing, plain, reckless, ...others] = choicesOf(
  [
    { id: 'agent', agent: true, path: '/bin/agent', accepts: ['model', 'skipPermissions'] },
    { id: 'missing', agent: true, path: null, accepts: [] },
    { id: 'plain', agent: false, path: '/bin/sh', accepts: ['args'] },
  ],
  { reckless: { provider: 'agent', skipPermissions: true }, orphan: { provider: 'gone' } },
);
const options = { model: ' large ', effort: '', mode: '', skipPermissions: false, args: `-x "a b"` };

it('prefers the setting, then an installed agent, then a shell', () => {
  expect(defaultChoice([missing, agent, plain], 'plain')).toBe(plain);
  expect(defaultChoice([missing, agent, plain], 'gone')).toBe(agent);
  expect(defaultChoice([missing, plain], '')).toBe(plain);
});

it("asks only for what the provider accepts, and never with another provider's options", () => {
  const draft = { name: ' ', prompt: 'typed for another', options: { agent: options } };
  expect(toRequest(draft, agent)).toEqual({ provider: 'agent', model: 'large', args: ['-x', 'a b'] });
  expect(toRequest(draft, plain)).toEqual({ provider: 'plain', args: [] });
});

it("can turn a preset's skipping of permissions off, and offers no preset whose provider is gone", () => {
  const request = (options) => toRequest({ name: '', prompt: '', options }, reckless);
  expect(request({})).toMatchObject({ preset: 'reckless', skipPermissions: true });
  expect(request({ [reckless.key]: options })).toMatchObject({ preset: 'reckless', skipPermissions: false });
  expect(others).toEqual([]);
});
