import fs from 'node:fs';
import { screenFromText, usualMeaning } from '@belay/sdk';
import { readiness } from './readiness';

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const recorded = (name) => fs.readFileSync(fixture(`screens/${name}.txt`), 'utf8');
const { screens } = JSON.parse(fs.readFileSync(fixture('cases.json'), 'utf8'));
const caseOf = (name) => screens.find(({ file }) => file === `screens/${name}.txt`);
const names = fs.readdirSync(fixture('screens')).map((file) => file.replace('.txt', ''));

/** With the cursor drawn on the first cell of a dim prompt, which `belay plugin check` leaves out. */
function screenOf(name) {
  const { rows } = screenFromText(recorded(name));
  const row = rows.findLastIndex((each) => each.startsWith('❯'));
  const runs = [
    { row, start: 2, end: 3, inverse: true },
    { row, start: 3, end: rows[row]?.length, dim: true },
  ];
  return screenFromText(recorded(name), caseOf(name).dim ? { runs } : {});
}

describe('a screen', () => {
  it.each(names)('%s is read as recorded', (name) => {
    expect(readiness.read(screenOf(name)) ?? null).toEqual(caseOf(name).expect);
  });

  it.each(names.filter((name) => caseOf(name).expect?.state === 'waiting'))('%s is no dialog in a reply', (name) => {
    const reply = `● It looks like this:\n${recorded(name).replace(/^/gm, '  ')}\n`;
    const box = recorded('prompt-empty').replace(/^[^─]*/, '');

    expect(readiness.read(screenFromText(reply + box))).toEqual({ state: 'ready', draft: '' });
    // In the middle of a repaint the box can be missing.
    expect(readiness.read(screenFromText(reply))).toBeUndefined();
  });

  it('holds a draft when the words of a suggestion are not dim', () => {
    const screen = screenFromText(recorded('prompt-suggestion'));
    expect(readiness.read(screen)).toEqual({ state: 'ready', draft: 'run the tests' });
  });

  it('shows a dialog that is taller than the terminal', () => {
    const bottom = recorded('permission-write').replace(/^.*Create file/s, '');
    expect(readiness.read(screenFromText(bottom))).toEqual(caseOf('permission-write').expect);
  });
});

it.each([
  [{ state: 'blocked', kind: 'permission', msg: 'trust this folder' }, { kind: 'trust' }],
  [{ state: 'blocked', kind: 'permission', msg: 'approve Bash: trust this folder' }, { kind: 'permission' }],
  [
    { state: 'blocked', kind: 'question', msg: 'dialog open' },
    { kind: 'question', message: undefined },
  ],
  [{ state: 'error', msg: "You've hit your 5-hour limit · resets 6:19am (UTC)" }, { outcome: 'limited' }],
  [{ state: 'error', msg: 'API Error: 400 mock failure' }, { outcome: 'failed' }],
])('takes the status report %j for %j', (report, meaning) => {
  expect(readiness.status(report, usualMeaning(report))).toMatchObject(meaning);
});

it.each([
  ['Fix the login page', 'Fix the login page'],
  ['✳ Fix the login page', 'Fix the login page'],
  ['◐ Fix the login page', 'Fix the login page'],
  ['✳ Claude Code', undefined],
  ['Claude Code', undefined],
  ['', undefined],
])('takes the title "%s" for the name %s', (title, name) => {
  expect(readiness.title(title)).toBe(name);
});
