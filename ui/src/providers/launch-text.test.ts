import { parseLaunch, toLaunchText } from './launch-text';

it('gives back what it was given, whatever the values hold', () => {
  const launch = {
    path: '/opt/my tools/cli',
    args: ['--note', `it's "so"`, '', '$HOME'],
    env: { URL: 'http://localhost/?a=b#c', KEY: 'two\nlines \\', EMPTY: '' },
  };
  expect(parseLaunch(toLaunchText(launch))).toEqual(launch);
});

it('names the word that is no variable', () => {
  expect(() => parseLaunch({ path: '', args: '', env: 'A=two words' })).toThrow('“words” is not a variable');
});
