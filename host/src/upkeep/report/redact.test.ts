import { redact, secretsIn } from './redact';

it.each([
  ['https://me:hunter2@forge.example/x.git', 'https://[redacted]@forge.example/x.git'],
  ['Authorization: Bearer abc.def', 'Authorization: Bearer [redacted]'],
  ['?api_key=abc&page=2', '?api_key=[redacted]&page=2'],
  ['{"accessToken": "abc"}', '{"accessToken": "[redacted]"}'],
  ['bad sk-live-abcdefgh and ghp_abcdefghij', 'bad [redacted] and [redacted]'],
  [`saw ${'aB3_'.repeat(10)}.`, 'saw [redacted].'],
])('takes the secret out of %s', (text, clean) => expect(redact(text, [])).toBe(clean));

it("takes out the values of the environment's secrets, and leaves what a reader needs", () => {
  const known = secretsIn({ ACME_API_KEY: 'plain words', USE_KEYRING: '1', SSH_AUTH_SOCK: '/run/agent' });
  expect(redact('1.2.3 at /run/agent refused plain words', known)).toBe('1.2.3 at /run/agent refused [redacted]');
});
