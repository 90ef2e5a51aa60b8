import fs from 'node:fs';
import { expectAccessible } from '../rig/axe';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

let belay, stubs;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  await belay.call('settings.set', { key: 'presets.big', value: { provider: 'stub', model: 'large' } });
});
afterAll(() => belay.dispose());

/** Through the browser's own clipboard, as a screenshot tool would leave it. */
async function pasteScreenshot({ page, keyboard }) {
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(96, 64);
    Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 96, 64);
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
  });
  await keyboard.press('ControlOrMeta+v');
}

describeInBrowser('starting work', (browser) => {
  it('shows the tour once, by keyboard, and again when asked', async () => {
    const window = await browser.open(belay, { tour: true });
    const { page, keyboard } = window;
    const tour = page.getByRole('region', { name: 'Tour' });
    const isAt = (name) => tour.getByRole('heading', { name }).waitFor();
    await tour.locator('button:focus').waitFor();
    await window.shot('tour');
    await expectAccessible(page);
    const keysShown = [];
    for (const name of ['Start a task', 'See who needs you', 'Review and land', 'Find anything']) {
      await isAt(name);
      keysShown.push((await tour.locator('kbd').allTextContents()).filter(Boolean).length);
      await keyboard.press('Enter');
    }
    expect(keysShown).toEqual([2, 2, 1, 2]);
    await settles(async () => (await belay.call('settings.get', { key: 'tour.show' })).value, false);
    await window.reload();
    expect(await tour.count()).toBe(0);

    await belay.call('sessions.focus', { session: (await stubs.openReady({ name: 'first' })).id });
    await window.terminalHasFocus();
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type('Take the tour');
    await window.dialog.getByRole('option', { name: 'Take the tour', selected: true }).waitFor();
    await keyboard.press('Enter');
    await tour.locator('button:focus').waitFor();
    await keyboard.press('Enter');
    await isAt('See who needs you');
    await window.shot('tour-sidebar');
    await keyboard.press('Escape');
    await tour.waitFor({ state: 'detached' });
    await window.terminalHasFocus();
  });

  it('takes a task and a screenshot with one Enter, where and how the last one was started', async () => {
    const blog = belay.user.repository('blog');
    await belay.call('projects.add', { path: blog });
    await stubs.openReady({ name: 'in the shop' });
    const window = await browser.open(belay);
    const { dialog, keyboard } = window;
    await window.project('blog').getByRole('button', { name: 'New session' }).click();
    await dialog.getByLabel('In a new worktree').check();
    await dialog.getByRole('radio', { name: 'big' }).check();
    await dialog.getByLabel('Name').fill('earlier');
    await keyboard.press('Enter');
    await stubs.next();
    await window.isOn('earlier');

    await window.select('in the shop');
    await window.reload();
    await keyboard.press(`${APP}+n`);
    await pasteScreenshot(window);
    await dialog.getByRole('list', { name: 'Attached files' }).getByText('image.png').waitFor();
    await keyboard.press('Enter');
    await window.refusal('Type what the agent is to do');
    await keyboard.type('Match this design');
    await window.shot('new-session-screenshot');
    await keyboard.press('Enter');

    const stub = await stubs.next();
    const prompt = stub.argv.at(-1);
    expect(stub.argv).toEqual(['--model', 'large', '--', expect.stringMatching(/^Match this design\n\n\/\S+\.png$/)]);
    expect(fs.readFileSync(prompt.split('\n').at(-1)).subarray(1, 4).toString()).toBe('PNG');
    expect(await belay.until(stub, {})).toMatchObject({ project: blog, branch: 'match-design' });
  });

  it('races two agents side by side with their figures, and keeps one', async () => {
    const window = await browser.open(belay, { viewport: { width: 1400, height: 800 } });
    const { page, dialog, keyboard } = window;
    await keyboard.press(`${APP}+n`);
    await dialog.getByRole('group', { name: 'Race against' }).getByLabel('big').check();
    await window.submit('Start 2 agents');
    await window.refusal('A race needs a task');
    await dialog.getByLabel('First prompt').fill('Fix <b>the</b> login');
    await window.shot('race-dialog');
    await expectAccessible(page);
    await keyboard.press('Enter');

    const bar = (name) => page.getByRole('group', { name: `${name} in the race` });
    await bar('big').waitFor();
    const [{ sessions }] = await belay.call('races.list', {});
    const [plain, big] = await Promise.all(sessions.map((session) => stubs.next(session)));
    await big.status('state=working');
    await big.run('seq 3 > a.txt && git add . && git commit -qm A && seq 2 > b.txt');
    await big.report({ type: 'measured', costUsd: 1.5 });
    await plain.run('echo mine > c.txt');
    const shows = (name, pattern) =>
      settles(
        () => bar(name).innerText(),
        (text) => pattern.test(text),
      );
    await shows('big', /2 files \+5 −0\s+\$1\.50\s+[1-9]\d* (s|min)/);
    await shows('Stub', /1 file \+1 −0\s+–\s+0 s/);
    const [left, right] = [await bar('Stub').boundingBox(), await bar('big').boundingBox()];
    expect([left.y, left.x < right.x]).toEqual([right.y, true]);
    await window.shot('race');

    await bar('Stub').getByRole('button', { name: 'Compare the race' }).click();
    await dialog.getByRole('heading', { name: 'Race: Fix <b>the</b> login' }).waitFor();
    await dialog.getByRole('row', { name: /big Working 2 files/ }).waitFor();
    await window.shot('race-compare');
    await expectAccessible(page);
    await window.submit('Keep big, discard the rest');
    await window.submitAndClose('Discard the rest');
    await window.toast('Kept big').waitFor();
    await bar('big').waitFor({ state: 'detached' });
    expect([fs.existsSync(plain.cwd), fs.existsSync(big.cwd)]).toEqual([false, true]);
    await window.shot('race-kept');

    await window.toast('Kept big').getByRole('button', { name: 'Restore the rest' }).click();
    await window.toast('Restored').waitFor();
    expect(fs.readFileSync(`${plain.cwd}/c.txt`, 'utf8')).toBe('mine\n');

    await keyboard.press(`${APP}+,`);
    await page.getByLabel('Search the settings').fill('presets big');
    await window.shot('settings-links');
    await page.getByRole('button', { name: 'Open: Presets' }).click();
    await page.getByRole('heading', { name: 'Providers', exact: true }).waitFor();
  });
});
