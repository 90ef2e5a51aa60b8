import fc from 'fast-check';
import { KeyReader } from './key-reader';

function readAll(...messages) {
  const reader = new KeyReader();
  return [...messages.flatMap((message) => reader.read(message)), ...reader.flush()];
}

it.each([
  ['\x03', 'Ctrl+C'],
  ['\x04', 'Ctrl+D'],
  ['\x1c', 'Ctrl+\\'],
  ['\x1a', 'Ctrl+Z'],
  ['\x1b[99;5u', 'Ctrl+C'],
  ['\x1b[100;5:2u', 'Ctrl+D'],
  ['\x1b[92;133u', 'Ctrl+\\'],
  ['\x1b[122:90;6u', 'Ctrl+Z'],
  ['\x1b[1089::99;5u', 'Ctrl+C'],
  ['\x1b[27;5;99~', 'Ctrl+C'],
])('knows %j as %s', (data, name) => expect(readAll(data)).toEqual([{ kind: 'stop', data, name }]));

it.each([
  ...['\r', '\n', '\x1b\r', '\x1bOM', '\x1b[13u', '\x1b[13;129:1u', '\x1b[57414u'].map((data) => [data, 'enter']),
  ...['\x1b', '\x1b[27u', '\x1b[A', '\x1bc', '\x1b[99u', '\x1b[99;3u', '\x1b[97;5u'].map((data) => [data, 'key']),
  ...['\x1b[13;1:3u', '\x1b[I', '\x1b[<0;3;4M'].map((data) => [data, 'inert']),
  ['é 😀', 'text'],
])('takes %j for %s', (data, kind) => expect(readAll(data)).toEqual([{ kind, data }]));

it('finds the same keys, and loses no byte, wherever the messages end', () => {
  const paste = '\x1b[200~/exit\r\x1b[99;5u\nb\x1b[201~';
  const input = `a\x1b[99;5u${paste}\r\x1b\x04\x1b[200~x\x1ay\x1b[201~\x1b[13u\x1b`;
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(input.length)), (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), input.length];
      const pieces = readAll(...ends.map((end, at) => input.slice(ends[at - 1] ?? 0, end)));
      const dataOf = (...kinds) => pieces.filter(({ kind }) => kinds.includes(kind)).map(({ data }) => data);
      expect(pieces.map(({ data }) => data).join('')).toBe(input);
      expect(dataOf('stop', 'enter')).toEqual(['\x1b[99;5u', '\r', '\x04', '\x1a', '\x1b[13u']);
      expect(dataOf('paste').join('')).toBe(`${paste}\x1b[200~xy\x1b[201~`);
    }),
  );
});
