import { actsUnasked } from './permissions';

const GLOBAL = '/home/user/.config/opencode/opencode.json';
const asks = { permission: { bash: 'ask' } };
const allows = { permission: { bash: 'allow' } };

it.each([
  ['no configuration', true, {}],
  ['a rule for edits alone', true, { [GLOBAL]: { permission: { edit: 'ask' } } }],
  ['a rule for some commands alone', true, { [GLOBAL]: { permission: { bash: { 'rm *': 'ask' } } } }],
  ['a rule for commands', false, { [GLOBAL]: asks }],
  ['one word for all tools', false, { [GLOBAL]: { permission: 'ask' } }],
  ['exceptions', false, { [GLOBAL]: { permission: { bash: { '*': 'ask', 'git *': 'allow' } } } }],
  ['a later rule for all tools', true, { [GLOBAL]: { permission: { bash: 'ask', '*': 'allow' } } }],
  ["the project's file", true, { [GLOBAL]: asks, '/shop/opencode.jsonc': allows }],
  ['the nearer of two', false, { '/shop/opencode.json': allows, '/shop/web/opencode.json': asks }],
  ['a file above the checkout', true, { '/opencode.json': asks }],
  ['.opencode', false, { '/shop/opencode.json': allows, '/shop/.opencode/opencode.json': asks }],
  ["the agent's own rule", true, { [GLOBAL]: { ...asks, agent: { build: allows } } }],
  ['another default agent', false, { [GLOBAL]: { default_agent: 'careful', agent: { careful: asks } } }],
  ['OPENCODE_PERMISSION', true, { [GLOBAL]: asks }, { OPENCODE_PERMISSION: '{"bash":"allow"}' }],
  ['OPENCODE_CONFIG_CONTENT', false, {}, { OPENCODE_CONFIG_CONTENT: JSON.stringify(asks) }],
])('with %s, acting unasked is %s', async (...[, unasked, saved, env]) => {
  const files = {
    readText: async (file) => JSON.stringify(saved[file]),
    exists: async (file) => file === '/shop/.git',
  };
  expect(await actsUnasked(files, { cwd: '/shop/web', env: { HOME: '/home/user', ...env } }, undefined)).toBe(unasked);
});
