import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Repositories } from '../rig/repositories';
import { Stubs } from '../rig/stub';
import { appKeys, LINK, settles } from '../rig/window';

let belay, stubs, repos;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  repos = new Repositories(belay);
});
afterEach(() => belay.dispose());

const RUN = 'top.document.title="ran"';
const PDF = `%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]>>endobj trailer<</Root 1 0 R>>`;

describeInBrowser(
  'the Files tab',
  (browser) => {
    it('finds and previews files, runs none of their scripts, and opens from a path in the terminal', async () => {
      repos.commit(belay.project, {
        'src/cart/total.ts': Array.from({ length: 300 }, (_, at) => `export const line${at + 1} = 'text';`).join('\n'),
        'docs/guide.md': `# Guide\n\n<img src=x onerror='${RUN}'> [link](javascript:${RUN})\n\n- **one**\n- two`,
        'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90" onload='${RUN}'><circle cx="45" cy="45" r="40" fill="teal"/></svg>`,
        'page.html': `<script>${RUN}</script>`,
        'paper.pdf': PDF,
      });
      const stub = await stubs.openReady({ name: 'api' });
      const window = await browser.open(belay);
      const { page, keyboard } = window;
      const dock = page.getByRole('complementary');
      const goTo = async (name, row) => {
        await keyboard.press(appKeys('f'));
        await dock.getByRole('combobox', { name: 'Go to file' }).fill(name);
        await dock.getByRole('option', { name: row, selected: true }).waitFor();
        await keyboard.press('Enter');
      };

      await window.shows('>');
      await goTo('', 'docs');
      await dock.getByRole('option', { name: 'guide.md' }).waitFor();
      await window.shot('files-tree');
      await goTo('guide', 'guide.md');
      await dock.getByRole('heading', { name: 'Guide' }).waitFor();
      expect(await dock.locator('article').locator('img, a').count()).toBe(0);
      await window.shot('files-markdown');
      await goTo('logo', 'logo.svg');
      await settles(() => dock.getByRole('img', { name: 'logo.svg' }).evaluate((image) => image.naturalWidth), 90);
      await goTo('html', 'page.html');
      await dock.getByText('script').first().waitFor();
      await goTo('pdf', 'paper.pdf');
      const viewer = () => page.frames().find((frame) => frame.url().startsWith('chrome-extension:'));
      await settles(() => viewer() !== undefined, true);
      await viewer().locator('#pagelength', { hasText: '1' }).waitFor({ state: 'attached' });
      await window.shot('files-pdf');
      expect(await page.title()).toBe('api · Belay');

      await dock.getByRole('button', { name: 'Insert this path' }).click();
      await stub.receives('paper.pdf ');
      await goTo('', 'docs');
      await dock.getByRole('combobox', { name: 'Search by' }).selectOption('text');
      await dock.getByRole('combobox', { name: 'Search in files' }).fill('line25');
      await dock.getByRole('option', { name: 'total.ts:250' }).waitFor();
      await window.shot('files-search');

      await stub.write('\x1b[H\x1b[2J日本 src/cart/total.ts:200');
      await window.shows('total.ts:200');
      await settles(() => window.isFilledBy(stub.size), true);
      const [x, y] = await window.pointAt(stub.size, 5, 0);
      await page.mouse.move(x, y);
      await page.locator('[title$="show src/cart/total.ts"]').waitFor();
      await keyboard.down(LINK);
      await page.mouse.click(x, y);
      await keyboard.up(LINK);
      expect(await dock.locator('[aria-current=location]').innerText()).toContain('line200');
      await window.shot('files-code');
    });

    it('marks a checkout as soon as its work would conflict, and tells the agent', async () => {
      const stub = await stubs.openReady({ name: 'api', worktree: { branch: 'ours' } });
      const window = await browser.open(belay);
      const sign = window.checkout('ours').getByRole('img', { name: 'Would conflict in 1 file' });
      repos.write(stub.cwd, 'README.md', 'ours\n');
      repos.commit(belay.project, { 'README.md': 'theirs\n' });
      await sign.waitFor();
      await window.page.getByRole('main').getByRole('button', { name: 'Would conflict in 1 file' }).click();
      await window.shot('forecast');
      await window.page.getByRole('button', { name: 'Tell the agent' }).click();
      await stub.receives('conflicts with "main" in "README.md"');

      repos.write(stub.cwd, 'README.md', 'theirs\n');
      await stub.report({ type: 'filesTouched', paths: ['README.md'] });
      await sign.waitFor({ state: 'detached' });
    });
  },
  {},
  { whole: true },
);
