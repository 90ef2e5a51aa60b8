import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { removeEmptyFolders, writeAll } from './config-files';
import { planFor } from './plan';

let folder, file, receipts;
beforeEach(() => {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-plan-')));
  file = path.join(folder, 'hooks.json');
  receipts = [];
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const entries = (target = file, command = 'hook') => [
  { file: target, at: ['version'], ensure: 1 },
  { file: target, at: ['hooks', 'stop'], add: { command } },
  { file: target, at: ['mode'], set: 'on' },
];
const read = () => fs.readFileSync(file, 'utf8');
const write = (text) => fs.writeFileSync(file, text);

function carryOut(wanted) {
  const plan = planFor(wanted, receipts);
  writeAll(plan.changes);
  removeEmptyFolders(receipts.flatMap(({ createdFolders }) => createdFolders));
  receipts = JSON.parse(JSON.stringify(plan.receipts));
  return plan;
}

function expectRoundTrip(text) {
  write(text);
  carryOut(entries());
  expect(carryOut(entries()).changes).toEqual([]);
  const added = read();
  carryOut([]);
  expect(read()).toBe(text);
  return added;
}

it.each([
  ['an empty file', ''],
  ['a lone comment', '// Mine.\n'],
  ['an empty object', '{ }'],
  ['a byte order mark and CRLF', '\uFEFF{\r\n\t"hooks": {\r\n\t}\r\n}\r\n'],
  ['one line', '{"hooks":{"stop":[{"command":"mine"}]},"big":12345678901234567890}'],
  ['comments', '{ // One, two.\n  "a": 1, /* b, */\n  "hooks": { "stop": [ // None.\n  ] } // Last.\n}'],
  ['trailing commas', '{\n  "hooks": {\n    "stop": [1,],\n  },\n}'],
  ['a value that is replaced', '{ "mode": [1, /* two */ 2.0], "version": 2 }'],
  ['the same item of their own', '{ "hooks": { "stop": [{ "command": "hook" }] } }'],
])('adds once, and restores every byte, with %s', (_, text) => {
  const added = expectRoundTrip(text);
  expect(added.match(/"hook"/g)).toHaveLength(1);
  expect(added).toContain('"on"');
});

it('keeps any data in any indentation', () => {
  const data = fc.dictionary(fc.stringMatching(/^[a-z]{0,3}$/), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(data, fc.constantFrom('', '  ', '    ', '\t'), (own, indent) => {
      const text = JSON.stringify(own, null, indent);
      const added = { version: 1, hooks: { stop: [{ command: 'hook' }] }, mode: 'on' };
      expect(JSON.parse(expectRoundTrip(text))).toEqual({ ...JSON.parse(text), ...added });
    }),
    { numRuns: 40 },
  );
});

it('lays out what it adds like the rest of the file', () => {
  write('{\r\n\t"a": [1,2] // Mine.\r\n}\r\n');
  carryOut([{ file, at: ['list'], add: 'x' }]);
  expect(read()).toBe('{\r\n\t"a": [1,2], // Mine.\r\n\t"list": [\r\n\t\t"x"\r\n\t]\r\n}\r\n');
});

it('edits the later of two equal keys, which is the one that is read', () => {
  write('{"hooks":{},"hooks":{}}');
  carryOut(entries());
  expect(JSON.parse(read()).hooks.stop).toHaveLength(1);
});

it('removes only its own from a file that the user has since built on', () => {
  carryOut(entries());
  const edited = JSON.parse(read());
  edited.hooks.stop = [{ command: 'first' }, ...edited.hooks.stop, { command: 'last' }];
  write(JSON.stringify({ ...edited, mode: 'mine' }));
  expect(carryOut(entries().slice(0, 2)).notices).toEqual([expect.stringMatching(/"mode" .* stays/)]);
  carryOut([]);
  expect(read()).toBe('{"version":1,"hooks":{"stop":[{"command":"first"},{"command":"last"}]},"mode":"mine"}');
});

it('replaces its earlier entries when the plugin wants others', () => {
  write('{}');
  carryOut(entries());
  carryOut(entries(file, 'newer'));
  expect(JSON.parse(read()).hooks.stop).toEqual([{ command: 'newer' }]);
  carryOut([]);
  expect(read()).toBe('{}');
});

it('deletes the files and folders that it made, unless they hold something else', () => {
  carryOut([...entries(`${folder}/a/b/c/one.json`), ...entries(`${folder}/a/d/two.json`)]);
  fs.writeFileSync(`${folder}/a/b/mine.txt`, '');
  carryOut([]);
  expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual(['a', 'a/b', 'a/b/mine.txt']);
});

it('writes through links, and keeps the mode', () => {
  write('{}');
  fs.chmodSync(file, 0o664);
  const [link, dangling] = [`${folder}/link.json`, `${folder}/dangling.json`];
  fs.symlinkSync('hooks.json', link);
  fs.symlinkSync('later.json', dangling);
  carryOut([...entries(link), ...entries(dangling)]);
  expect([fs.readlinkSync(link), fs.readlinkSync(dangling)]).toEqual(['hooks.json', 'later.json']);
  expect([fs.statSync(file).mode & 0o777, JSON.parse(read()).mode]).toEqual([0o664, 'on']);

  fs.linkSync(file, `${folder}/hard.json`);
  carryOut([]);
  expect(fs.readFileSync(`${folder}/hard.json`, 'utf8')).toBe('{}');
  expect(fs.readdirSync(folder).sort()).toEqual(['dangling.json', 'hard.json', 'hooks.json', 'link.json']);
});

it.each([
  ['[]', /top level is not an object/],
  ['{"hooks": 3}', /"hooks" is not an object/],
  ['{"hooks": {"stop": {}}}', /"hooks\.stop" is not a list/],
  [Buffer.from('{"a":"caf\xe9"}', 'latin1'), /UTF-8/],
  [Buffer.from('{}', 'utf16le'), /UTF-8/],
])('refuses %s', (text, message) => {
  write(text);
  expect(() => carryOut(entries())).toThrow(message);
});

it('puts every file back when one cannot be written', () => {
  write('{}');
  const { changes } = planFor(
    [...entries(), ...entries(`${folder}/new/a.json`), ...entries(`${folder}/late/b.json`)],
    [],
  );
  fs.writeFileSync(`${folder}/late`, '');
  expect(() => writeAll(changes)).toThrow(/Cannot write .*b\.json/);
  expect([read(), ...fs.readdirSync(folder).sort()]).toEqual(['{}', 'hooks.json', 'late']);
});
