import { execFileSync } from 'node:child_process';
import { Argument, Command, Option } from '@commander-js/extra-typings';
import fc from 'fast-check';
import { quoteFor, splitLine } from './bash-words';
import { complete } from './candidates';
import { expectationAfter } from './expectation';

const program = new Command('belay').helpCommand(true).argument('[DIR]');
program.command('secret', { hidden: true });
program
  .command('until')
  .argument('<S>')
  .addArgument(new Argument('<STATE...>').choices(['ready', 'busy']))
  .addOption(new Option('--by <GROUP>').choices(['day']))
  .option('--worktree [branch]')
  .option('--project <dir>')
  .option('--json');
program.command('config').command('get');

const sessions = [
  { id: 'a1', name: 'Fix login' },
  { id: 'b2', name: 'Twin' },
  { id: 'c3', name: 'Twin' },
  { id: 'd4', name: '--force' },
];
const SESSIONS = ['Fix login', 'b2', 'c3', 'd4'];

async function offered(line, call = async () => sessions) {
  const words = line.split(' ');
  const { candidates, paths } = await complete(expectationAfter(program, words.slice(0, -1), words.at(-1)), call);
  return [...candidates.map(({ word }) => word), ...(paths === 'none' ? [] : [`(${paths})`])];
}

it.each([
  ['', ['until', 'config', 'help', '(folders)']],
  ['help ', ['until', 'config', 'help']],
  ['config ', ['get', 'help']],
  ['until ', SESSIONS],
  ['until --json ', SESSIONS],
  ['until --by day ', SESSIONS],
  ['until --by=day ', SESSIONS],
  ['until --worktree --json ', SESSIONS],
  ['until --worktree ', []],
  ['until config ', ['ready', 'busy']],
  ['until - ready busy ', ['ready', 'busy']],
  ['until --by ', ['day']],
  ['until --by=', ['--by=day']],
  ['until --project ', ['(folders)']],
  ['until -', ['--by', '--worktree', '--project', '--json', '--help']],
  ['until -- ', []],
  ['nonsense ', []],
])('after "belay %s" offers %j', async (line, wanted) => {
  expect(await offered(line)).toEqual(wanted);
});

it('offers no session when the host fails', async () => {
  expect(await offered('until ', () => Promise.reject(new Error('gone')))).toEqual([]);
});

it('quotes any name so that the real bash, and its own reader, get it back', () => {
  const name = fc.string({ unit: fc.constantFrom(...' \'"\\$`!*?~#;&|(){}[]<>=:aé😀'), minLength: 1 });
  const names = fc.sample(name, 300);
  for (const quote of ['', "'", '"']) {
    const closed = (text) => (text.endsWith(quote) ? text : text + quote);
    const typed = names.map((each) => quote + closed(quoteFor(each, quote))).join(' ');
    expect(splitLine(typed)).toEqual({ words: names, quote: '' });
    // With no PATH and only these characters, a name that did get loose could run nothing.
    const printed = execFileSync('/bin/bash', ['--norc', '-r', '-c', `printf '%s\\n' ${typed}`], {
      env: { PATH: '/nonexistent' },
    });
    expect(printed.toString().split('\n').slice(0, -1)).toEqual(names);
  }
});
