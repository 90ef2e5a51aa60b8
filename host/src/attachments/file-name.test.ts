import { storedName } from './file-name';

it.each([
  ['screen shot e\u0301.png', 'screen-shot-é.png'],
  ['../../etc/passwd', 'passwd'],
  ['..', 'file'],
  ['', 'file'],
  ['$(reboot)\n`x`;.tar.gz', 'reboot-x-.tar.gz'],
  ['--force', 'force'],
  ['截图.jpg', '截图.jpg'],
  [`${'長'.repeat(300)}.png`, `${'長'.repeat(50)}.png`],
])('stores %j as %j', (given, stored) => expect(storedName(given)).toBe(stored));
