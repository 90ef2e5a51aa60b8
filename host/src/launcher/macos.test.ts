import { execFileSync } from 'node:child_process';
import { macLauncher } from './macos';

const odd = `it's <a> & "$b"`;
const plan = macLauncher({ name: 'belay', title: 'Belay', command: ['/bin/echo', odd] });
const icon = Buffer.from('a picture');
const contentOf = (ending) => plan.files(icon).find(({ path }) => path.endsWith(ending)).content;

it('makes an app whose script passes each word on as it is', () => {
  expect(plan.places).toEqual([expect.stringMatching(/\/Applications\/Belay\.app$/)]);
  expect(contentOf('Info.plist')).toContain('<key>CFBundleExecutable</key><string>belay</string>');
  expect(execFileSync('sh', ['-c', contentOf('MacOS/belay')], { env: {}, encoding: 'utf8' })).toBe(`${odd}\n`);
});

it('wraps the picture in blocks that give their own lengths', () => {
  expect(contentOf('.icns').toString('latin1')).toBe('icns\0\0\0\x19ic09\0\0\0\x11a picture');
});

it('keeps markup out of the login item', () => {
  expect(plan.atLogin.content).toContain(`<string>it's &lt;a&gt; &amp; "$b"</string><string>start</string>`);
});
