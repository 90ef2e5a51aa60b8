import { bubblewrapArguments } from './bubblewrap';
import { arrange, hidden, readOnly, writable } from './confinement';
import { seatbeltProfile } from './seatbelt';

const rules = arrange([
  readOnly('/u/tree/tools/hooks'),
  writable('/u/tree'),
  writable('/u/tree-2'),
  hidden('/u/tree-2'),
  readOnly('/usr'),
  readOnly('/usr/bin'),
  hidden('/usr/src/other'),
  { path: '/usr/lib64', access: 'link', target: 'lib' },
  { path: '/bin', access: 'link', target: 'usr/bin' },
  { path: '/u', access: 'private', source: '/u/belay/home' },
  hidden('/u/belay'),
  readOnly('/u/belay/say "hi\\'),
  { path: '/tmp', access: 'scratch' },
]);
const confinement = { rules, home: '/u', cwd: '/u/tree', env: { TOKEN: 'secret' } };

it('puts each rule after those around it, drops the idle ones, and pins the folders above a guarded path', () => {
  expect(rules.map(({ access, path }) => `${access} ${path}`)).toEqual([
    'link /bin',
    'scratch /tmp',
    'private /u',
    'hidden /u/belay',
    'readOnly /u/belay/say "hi\\',
    'writable /u/tree',
    'writable /u/tree/tools',
    'readOnly /u/tree/tools/hooks',
    'readOnly /usr',
    'hidden /usr/src/other',
  ]);
});

it("gives bubblewrap the mounts in that order, seals what is hidden last, and names no variable's value", () => {
  const words = bubblewrapArguments(confinement).join(' ');
  expect(words).toMatch(/--cap-drop ALL .*--bind \/u\/belay\/home \/u --tmpfs \/u\/belay --ro-bind \/u\/belay\/say/);
  expect(words).toMatch(/--remount-ro \/u\/belay --remount-ro \/usr\/src\/other --remount-ro \/ --chdir \/u\/tree$/);
  expect(words).not.toContain('secret');
});

it('gives Seatbelt the same rules as text, in which the last line that matches wins', () => {
  const [base, own] = seatbeltProfile(confinement).split('"com.apple.trustd.agent"))\n');
  expect(base).toMatch(/^\(version 1\)\n\(deny default\)\n/);
  expect(base).not.toMatch(/subpath|\(allow (network\*|default)/);
  const deny = (file) => `(deny file-read-data file-write* network-outbound (subpath "${file}"))`;
  const read = (file) => [deny(file), `(allow file-read-data file-read-xattr (subpath "${file}"))`];
  const write = (file) => [
    `(allow file-read-data file-read-xattr file-write* network-bind network-outbound (subpath "${file}"))`,
    `(deny file-write-unlink (literal "${file}"))`,
  ];
  expect(own.trimEnd().split('\n')).toEqual([
    deny('/u'),
    deny('/u/belay'),
    ...read('/u/belay/say \\"hi\\\\'),
    ...write('/u/tree'),
    ...write('/u/tree/tools'),
    ...read('/u/tree/tools/hooks'),
    ...read('/usr'),
    deny('/usr/src/other'),
    ...write('/u/belay/home'),
  ]);
});
