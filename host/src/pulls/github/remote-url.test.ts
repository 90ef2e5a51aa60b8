import { parseRemoteUrl, siblingUrl } from './remote-url';

it.each([
  ['https://github.com/acme/shop.git', 'github.com', false],
  ['https://user:secret@GitHub.com/acme/shop/', 'github.com', false],
  ['git@github.com:acme/shop.git', 'github.com', true],
  ['work:acme/shop', 'work', true],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'ssh.github.com', true],
])('reads %s', (url, host, isSsh) => {
  expect(parseRemoteUrl(url)).toEqual({ host, owner: 'acme', name: 'shop', isSsh });
  expect(parseRemoteUrl(siblingUrl(url, 'guest/my.shop'))).toEqual({ host, owner: 'guest', name: 'my.shop', isSsh });
});

it.each(['/srv/acme/shop.git', '../shop', 'file:///acme/shop', 'https://example.com/a/b/c', '-oFlag:acme/shop', ''])(
  'takes "%s" for no repository on a host',
  (url) => expect(parseRemoteUrl(url)).toBeUndefined(),
);
