import { pointAt } from './control';
import { screenFromText } from './screen';

const POINTED = /^❯ (?:(?<number>\d+)\. )?(?<label>.*)/;
const choices = ['Yes', 'Yes, and always allow it', 'No'];
const step = (text, choice) => pointAt(screenFromText(text), { choice, choices, memory: {} }, POINTED);

it('walks from where the pointer is, and presses Enter only on the option itself', () => {
  const wrapped = '❯ an earlier prompt\n  1. Yes\n❯ 2. Yes, and always\n     allow it\n  3. No';
  expect(choices.map((choice) => step(wrapped, choice))).toEqual([
    { keys: '\x1b[A', from: '1' },
    { keys: '\r' },
    { keys: '\x1b[B', from: '1' },
  ]);
  expect(step('  Yes\n❯ Yes, and always allow it\n  No', 'Yes')).toEqual({ keys: '\x1b[A', from: '1' });
});

it.each([
  ['no pointer', '  1. Yes\n  2. No', 'Yes'],
  ['a pointer on other words', '❯ 1. Delete everything', 'Yes'],
  ['an unnumbered label that is cut short', '❯ Yes, and', 'Yes'],
  ['an option that is not listed', '❯ 1. Yes', 'Maybe'],
])('names no key for %s', (_, text, choice) => {
  expect(step(text, choice)).toBeUndefined();
});
