import { textToCopy, textToPaste } from './clipboard-text';

it('decodes what a program copies as UTF-8', () => {
  expect(textToCopy(`c;${Buffer.from('né 😀').toString('base64')}`)).toBe('né 😀');
});

it.each(['c;?', 'c;', 'c', 'c;not base64!'])('copies nothing for %j', (sequence) => {
  expect(textToCopy(sequence)).toBeUndefined();
});

it('pastes tabs and line ends, but no other control character', () => {
  expect(textToPaste('a\tb\r\n\x1b[201~\x03\x9b😀')).toBe('a\tb\r\n[201~😀');
});
