import { titleFromPrompt, titleInReply } from './title-text';

it.each([
  ['Fix the login', 'Fix the login'],
  ['\n---\n```ts\n## Fix \x1b the login\nand more', 'Fix the login'],
  ['Make the checkout page load much faster on slow phones', 'Make the checkout page load much faster on…'],
  ['👩‍👩‍👧登'.repeat(30), `${'👩‍👩‍👧登'.repeat(22)}…`],
  ['???', null],
])('makes a title of %j', (prompt, title) => expect(titleFromPrompt(prompt)).toBe(title));

it.each([
  ['"Fix login redirect"\n', 'Fix login redirect'],
  ['Upgrade Node.js to 22.1', 'Upgrade Node.js to 22.1'],
  ['修复登录页面', '修复登录页面'],
  ['x'.repeat(45), 'x'.repeat(45)],
  ['x'.repeat(46), undefined],
  ['Sure thing', undefined],
  ["I'll fix the login", undefined],
  ['The login is fixed.', undefined],
  ['Which file do you mean?', undefined],
  ['Title: Login', undefined],
  ['Login\nMore', undefined],
  ['好的，我来修复。', undefined],
  ['', undefined],
])('takes the reply %j for %j', (reply, title) => expect(titleInReply(reply)).toBe(title));
