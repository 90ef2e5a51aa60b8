import { entranceOf } from './origin-check';

const PROXY = new URL('https://belay.example.net');

it.each([
  ['127.0.0.1:20001', undefined, 'loopback'],
  ['localhost:9', 'http://localhost:9', 'loopback'],
  ['belay.example.net', undefined, 'proxy'],
  ['Belay.Example.net:443', 'https://belay.example.net', 'proxy'],
  ['127.0.0.1:20001', 'https://belay.example.net', 'proxy'],
])('takes Host %s with Origin %s as %s', (host, origin, entrance) => {
  expect(entranceOf({ host, origin }, PROXY)).toBe(entrance);
});

it.each([
  [undefined, undefined],
  ['belay.example.net:8443', undefined],
  ['www.belay.example.net', undefined],
  ['other.example.net', 'https://belay.example.net'],
  ['belay.example.net', 'http://belay.example.net'],
  ['belay.example.net', 'https://other.example.net'],
  ['127.0.0.1:20001', 'http://127.0.0.1:3000'],
])('refuses Host %s with Origin %s', (host, origin) => {
  expect(entranceOf({ host, origin }, PROXY)).toMatchObject({ code: 'forbidden' });
});

it('accepts no other name while the user has named none', () => {
  expect(entranceOf({ host: PROXY.host }, undefined)).toMatchObject({ code: 'forbidden' });
  expect(entranceOf({ host: 'localhost', origin: PROXY.origin }, undefined)).toMatchObject({ code: 'forbidden' });
});

it("does not lock the owner out when the host's own address is named as the proxy", () => {
  expect(entranceOf({ host: '127.0.0.1:20001' }, new URL('https://127.0.0.1:20001'))).toBe('loopback');
});
