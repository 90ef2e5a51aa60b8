import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { appKeys, settles } from '../rig/window';
import { ChangesTab } from './changes-tab';
import { numbered, Reviewer, stubTurn } from './reviewer';

let belay, stubs, shop;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  shop = new Reviewer(belay, belay.project);
});
afterEach(() => belay.dispose());

const CART = `import { price } from './prices';

/** What the customer pays, in cents. */
export function total(items: Item[]): number {
  let sum = 0;
  for (const item of items) sum += price(item);
  return sum;
}
`;

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const svg = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" onload="top.ran = true">\n<rect width="90" height="60" fill="${colour}"/>\n<script>top.ran = true</script></svg>\n`;

describeInBrowser('the Changes tab', (browser) => {
  const openWindow = (height = 800) => browser.open(belay, { viewport: { width: 1400, height } });

  it('lives in a dock that is closed at first, is remembered, and leaves the terminal mounted', async () => {
    const stub = await stubs.openReady();
    const window = await openWindow();
    const { dock, says, scope } = new ChangesTab(window);
    await window.terminalHasFocus();
    const terminal = await window.page.locator('.xterm').last().elementHandle();
    expect(await dock.count()).toBe(0);

    await window.keyboard.press(appKeys('d'));
    await says('Nothing uncommitted');
    await window.shot('changes-empty');
    const { x, width } = await dock.boundingBox();
    await window.page.mouse.move(x, 300);
    await window.page.mouse.down();
    await window.page.mouse.move(x - 100, 300);
    await window.page.mouse.up();
    expect(await terminal.evaluate((element) => element.isConnected)).toBe(true);

    await scope('Turn');
    await window.reload();
    await says('No turn has finished');
    expect((await dock.boundingBox()).width).toBe(width + 100);
    await stubTurn(belay, stub, () => shop.git('init', 'no-commit-yet'));
    await says('What changed during turn 1 is lost');
    await window.shot('changes-lost');
    await dock.getByRole('button', { name: 'Close the dock' }).click();
    await window.terminalHasFocus();
  });

  it('draws every kind of change, and runs nothing from the repository', async () => {
    shop.commit({
      'src/cart.ts': CART + numbered(40, '// note'),
      'a-logo.svg': svg('teal'),
      'run.sh': 'true\n',
      'was.txt': numbered(9),
    });
    shop.edit('src/cart.ts', 'sum += price(item);', 'sum += price(item) * item.count;');
    shop.edit('src/cart.ts', 'import', '  import');
    shop.write({
      'a-logo.svg': svg('orange'),
      'b.png': PIXEL,
      'large.txt': numbered(2000),
      'package-lock.json': '{}\n',
    });
    shop.write({ 'x <img src=x> \u202egnp.html': '<script>top.ran = true</script>' });
    fs.chmodSync(shop.at('run.sh'), 0o755);
    fs.renameSync(shop.at('was.txt'), shop.at('تم.txt'));
    await stubs.openReady();
    const window = await openWindow(1500);
    const tab = await ChangesTab.open(window);
    const cart = tab.rowsOf('src/cart.ts');

    await cart.locator('ins [data-syntax=keyword]', { hasText: 'const' }).waitFor();
    expect((await cart.locator('ins mark').allTextContents()).join('')).toBe('   * item.count');
    await tab
      .rowsOf('a-logo.svg')
      .getByText(/^After · .* 90 × 60$/)
      .waitFor();
    expect(await tab.diff.locator('img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([
      'Before',
      'After',
      'After',
    ]);
    await tab.rowsOf('large.txt').getByText('This change is very large.').waitFor();
    await tab.header('run.sh').getByText('file → executable').waitFor();
    expect(await tab.header('تم.txt').locator('code').allTextContents()).toEqual(['was.txt', 'تم.txt']);
    await tab.diff.getByText('x <img src=x> ‹U+202E›gnp.html').waitFor();
    await tab.diff.getByRole('img', { name: 'No newline at the end of the file' }).waitFor();
    await window.shot('changes-kinds');
    expect(await window.page.evaluate(() => globalThis.ran)).toBeUndefined();

    expect(await tab.rowsOf('package-lock.json').getByRole('insertion').count()).toBe(0);
    await tab.line('package-lock.json', 'Show it').click();
    await tab.rowsOf('package-lock.json').getByRole('insertion').waitFor();

    await tab.button('Ignore whitespace').click();
    await settles(() => cart.getByRole('insertion').count(), 1);
    await tab.dock.getByRole('separator').press('ArrowLeft');
    await window.page.setViewportSize({ width: 1700, height: 900 });
    for (let step = 0; step < 10; step++) await window.keyboard.press('ArrowLeft');
    await tab.button('Side by side').click();
    await tab.tree.getByRole('button', { name: 'cart.ts' }).click();
    const [old, fresh] = await Promise.all(['deletion', 'insertion'].map((role) => cart.getByRole(role).boundingBox()));
    expect([fresh.y, fresh.x > old.x]).toEqual([old.y, true]);
    await window.shot('changes-split');

    // A drag across both columns takes both.
    await tab.line('src/cart.ts', 'Old line 5').hover();
    await window.page.mouse.down();
    await tab.line('src/cart.ts', 'Line 7').hover();
    await window.page.mouse.up();
    await tab.says('Lines 5–7');
    await tab.button('Revert 2 lines').waitFor();
    // An input method's own Esc leaves the selection.
    await tab.dock.getByRole('textbox').dispatchEvent('keydown', { key: 'Escape', isComposing: true });
    expect(await tab.button('Revert 2 lines').count()).toBe(1);
    await window.keyboard.press('Escape');

    await tab.line('src/cart.ts', 'Show the next 20 lines').click();
    await tab.line('src/cart.ts', 'Show 19 unchanged lines').click();
    await tab.diff.evaluate((diff) => diff.scrollBy(0, 300));
    await tab.line('src/cart.ts', 'Line 48').waitFor();
  });

  it('draws only what is in sight, moves by keys, and holds its place while files change', async () => {
    const names = Array.from({ length: 200 }, (_, index) => `src/file${String(index).padStart(3, '0')}.txt`);
    const all = (change) => Object.fromEntries(names.map((name) => [name, change(numbered(120, name))]));
    shop.commit(all((text) => text));
    shop.write(all((text) => text.replace(/ (\d*[05])\n/g, ' $1 changed\n')));
    await stubs.openReady();
    const window = await openWindow();
    const tab = await ChangesTab.open(window);
    const [first, second, third] = names;
    const standsAt = (text, place) => settles(() => tab.placeOf(text), place);
    await tab.rowsOf(first).getByRole('insertion').first().waitFor();
    await window.shot('changes-crowded');
    expect(await tab.diff.locator('[data-path]').count()).toBeLessThan(60);
    expect(await tab.tree.getByRole('listitem').count()).toBeLessThan(20);

    for (const name of [second, third]) {
      await window.keyboard.press('n');
      await standsAt(`${name} 1`, 33);
    }
    await window.keyboard.press('p');
    await standsAt(`${second} 1`, 33);
    for (const [key, line] of [
      ['j', 5],
      ['j', 10],
      ['j', 15],
      ['j', 20],
      ['k', 15],
    ]) {
      await window.keyboard.press(key);
      await standsAt(`${second} ${line}`, 87);
    }

    // No agent reports these: a new file above, and more lines above in this very file.
    const reading = `${second} 20 changed`;
    const place = await tab.placeOf(reading);
    shop.write({ 'a-new.txt': numbered(30) });
    shop.edit(second, /^/, numbered(50, 'inserted'));
    await tab.header(second).getByText('+74').waitFor();
    await tab.says('201 files');
    expect(await tab.placeOf(reading)).toBe(place);

    // The line at the very top goes.
    shop.edit(second, /.* 1[0-4]( changed)?\n/g, '');
    await tab.header(second).getByText('−28').waitFor();
    await standsAt(reading, place);

    await window.keyboard.press('r');
    await standsAt(`${third} 1`, 66);
    expect(await tab.header(second).getByRole('checkbox').isChecked()).toBe(true);
  });

  it('reverts lines, a hunk, a file and a turn, undoes after a reload, stages and commits', async () => {
    shop.commit({ 'a.txt': numbered(12) });
    const stub = await stubs.openReady();
    const worked = numbered(12).replace('line 2\nline 3\n', 'two\nthree\n').replace('line 11', 'eleven');
    await stubTurn(belay, stub, () => shop.write({ 'a.txt': worked, 'b.txt': 'new\n' }));
    const window = await openWindow();
    const tab = await ChangesTab.open(window);
    const everything = ['-line 2', '-line 3', '+two', '+three', '-line 11', '+eleven', '+new'];
    await tab.shows(...everything);

    await tab.scope('Turn');
    await tab.says('What changed in the checkout during turn 1');
    await tab.choose('Revert turn 1');
    await window.toast('Reverted turn 1, in 2 files').waitFor();
    expect(shop.git('status', '--porcelain')).toBe('');
    await window.reload();
    await tab.choose('Undo a revert…');
    await window.dialog.getByRole('listitem').waitFor();
    await window.shot('changes-reverts');
    await window.submit('Undo');
    await window.dialog.getByText('no revert to undo').waitFor();
    await window.keyboard.press('Escape');
    await tab.scope('Uncommitted');
    await tab.shows(...everything);

    // Selected lines stay as they were drawn, so a revert of them meets the file that has moved.
    await tab.line('a.txt', 'Line 3').click();
    shop.write({ 'a.txt': `${worked}more\n` });
    await tab.says('+5');
    await tab.button('Revert 1 line').click();
    await tab.says('a.txt has changed since');
    await window.shot('changes-refused');
    await window.keyboard.press('Escape');
    await tab.rowsOf('a.txt').getByText('more').waitFor();

    await tab.line('a.txt', 'Old line 3').click();
    await tab.line('a.txt', 'Line 3').click({ modifiers: ['ControlOrMeta'] });
    await tab.button('Revert 2 lines').click();
    await tab.shows('-line 2', '+two', '-line 11', '+eleven', '+more', '+new');
    await tab.line('a.txt', 'Revert hunk').nth(1).click();
    await tab.shows('-line 2', '+two', '+more', '+new');
    await tab.line('b.txt', 'Revert file').click();
    await tab.shows('-line 2', '+two', '+more');
    expect([shop.text('a.txt'), shop.has('b.txt')]).toEqual([`${numbered(12).replace('line 2', 'two')}more\n`, false]);
    await window.toast('Reverted b.txt').getByRole('button', { name: 'Undo' }).click();

    await tab.line('b.txt', 'Stage').click();
    await tab.line('a.txt', 'Stage').click();
    await tab.line('a.txt', 'Unstage').click();
    await tab.header('a.txt').getByText('staged').waitFor({ state: 'detached' });
    await tab.button('Commit 1 staged…').click();
    await window.dialog.getByRole('textbox').fill('Add b');
    await window.shot('changes-commit');
    shop.write({ 'c.txt': 'staged meanwhile\n' });
    shop.git('add', 'c.txt');
    await window.submit('Commit');
    await window.dialog.getByText('What is staged has changed').waitFor();
    await window.dialog.getByText('c.txt').waitFor();
    await window.submitAndClose('Commit');
    await tab.shows('-line 2', '+two', '+more');
    expect(shop.git('show', '--name-only', '--format=%s')).toBe('Add b\n\nb.txt\nc.txt');

    shop.write({ 'b.txt': 'new\nnewer\n' });
    await tab.shows('-line 2', '+two', '+more', '+newer');
    await tab.header('b.txt').getByRole('checkbox').click();
    await window.toast('That includes earlier changes to b.txt').waitFor();
    await window.shot('changes-unshown');
  });

  itLong("never locks or rewrites the checkout's index, through 200 commits with the diff open", async () => {
    const stub = await stubs.openReady();
    const window = await openWindow();
    const tab = await ChangesTab.open(window);
    const rounds = 'for n in $(seq 50); do echo $n >> log.txt && git add log.txt && git commit -qm $n || exit 1; done';
    for (let turn = 0; turn < 4; turn++)
      await stubTurn(belay, stub, () =>
        promisify(execFile)('sh', ['-c', rounds], { cwd: shop.path, env: belay.user.env }),
      );
    expect(shop.git('rev-list', '--count', 'HEAD')).toBe('201');

    // A file that is only touched is what tempts git to refresh the index.
    const index = () => [shop.bytes('.git/index'), fs.statSync(shop.at('.git/index'), { bigint: true }).mtimeNs];
    const before = index();
    fs.utimesSync(shop.at('README.md'), 1, 1);
    await stubTurn(belay, stub, () => shop.write({ 'last.txt': 'last\n' }));
    await tab.shows('+last');
    await window.checkout('main').getByRole('img', { name: '201 unreviewed lines' }).waitFor();
    expect(index()).toEqual(before);
  });
});
