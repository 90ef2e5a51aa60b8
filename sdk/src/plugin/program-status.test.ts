import fc from 'fast-check';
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

it('reads back any report, in any order and among fields that it does not know', () => {
  const word = fc.stringMatching(/^[\w.=-]{1,12}$/);
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const reports = fc.record(
    { state: word, kind: word, id: word, app: word, msg: text, title: text },
    { requiredKeys: ['state'] },
  );
  const encode = ([name, value]) =>
    `${name}=${['msg', 'title'].includes(name) ? Buffer.from(value).toString('base64') : value}`;
  const written = reports.chain((report) => {
    const fields = [...Object.entries(report).map(encode), 'later=1', '__proto__=1', 'junk', '=', ''];
    return fc.tuple(fc.constant(report), fc.shuffledSubarray(fields, { minLength: fields.length }));
  });
  const readBack = fc.property(written, ([report, fields]) => {
    expect(parseStatusReport(fields.join(':'))).toEqual(report);
  });
  fc.assert(readBack, { seed: 7501 });
});

it('keeps the state whatever stands in the other fields', () => {
  const junk = fc.string({ unit: 'binary' }).filter((text) => !text.includes(':'));
  const survives = fc.property(junk, junk, (kind, msg) => {
    expect(meaningOf(`kind=${kind}:state=blocked:msg=${msg}`).state).toBe('waiting');
  });
  fc.assert(survives, { seed: 7501 });
});
