import { parseStatusReport, usualMeaning } from './program-status';

const meaningOf = (body) => usualMeaning(parseStatusReport(body));

it('decodes a message, padding and all', () => {
  expect(meaningOf(`state=blocked:kind=auth:msg=${Buffer.from('Sign in · é').toString('base64')}`)).toEqual({
    state: 'waiting',
    kind: 'login',
    message: 'Sign in · é',
  });
});

it('keeps the state of a report whose message is damaged', () => {
  expect(meaningOf('state=blocked:msg=%%%:junk')).toEqual({ state: 'waiting', kind: 'question' });
});

it('takes no state from a part of the program, an unknown word or an empty report', () => {
  expect([meaningOf('state=done:id=worker'), meaningOf('state=dancing'), parseStatusReport('app=x')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
