import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, LINK, settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const setting = async (key, project) => (await belay.call('settings.get', { key, project })).value;

async function choose(window, query, option) {
  await window.keyboard.press(`${LINK}+k`);
  await window.dialog.getByRole('combobox').fill(query);
  await window.dialog.getByRole('option', { name: option, selected: true }).waitFor();
  await window.shot(`palette-${query.split(' ')[0]}`);
  await window.keyboard.press('Enter');
}

describeInBrowser('the palette and the settings', (browser) => {
  it('reach a session, a file, a preset, what was said and a command, whose keys can be changed', async () => {
    const line = (type, content) =>
      JSON.stringify({
        type,
        uuid: type,
        sessionId: 'c1',
        cwd: belay.project,
        timestamp: new Date().toISOString(),
        message: { role: type, content },
      });
    belay.user.write(
      '.claude/projects/shop/c1.jsonl',
      `${line('user', 'Which bird?')}\n${line('assistant', [{ type: 'text', text: 'A kingfisher.' }])}\n`,
    );
    await belay.call('settings.set', {
      key: 'presets.clock',
      value: { provider: 'shell', args: ['sh', '-c', 'echo tick; cat'] },
    });
    const stub = await stubs.openReady({ name: 'front' });
    await stubs.openReady({ name: '<b>billing</b>' });
    const window = await browser.open(belay);
    const { page, keyboard, dialog } = window;
    await window.isOn('front');

    await choose(window, 'billing', '<b>billing</b>');
    await window.isOn('<b>billing</b>');
    await choose(window, 'readme', 'README.md');
    await page.getByRole('complementary').getByRole('heading', { name: 'shop' }).waitFor();
    await choose(window, 'clock', /^clock/);
    await window.shows('tick');
    await choose(window, 'kingfisher', 'A kingfisher');
    await dialog.getByRole('button', { name: 'Resume' }).waitFor();
    await keyboard.press('Escape');

    await choose(window, 'keyboard short', 'Keyboard shortcuts');
    // Of the keys that Belay comes with, only the palette's are an agent's too, and no two are the same.
    expect(
      await dialog
        .getByRole('listitem')
        .filter({ has: page.getByRole('status') })
        .allInnerTexts(),
    ).toEqual([expect.stringMatching(/^Search everything\s+An agent gets these keys while its prompt holds text/)]);
    const row = dialog.getByRole('listitem', { name: 'Settings', exact: true });
    await row.getByTitle('Change these keys').press('Enter');
    await keyboard.press(`${APP}+n`);
    await row.getByText('Also the keys of New session').waitFor();
    await window.shot('shortcuts');
    await keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await keyboard.press(`${APP}+n`);
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
    expect(stub.input).toBe('');
  });

  it('are edited by their schema, refuse a bad value by its field, and carry a theme to running programs', async () => {
    const stub = await stubs.openReady({ name: 'front' });
    const window = await browser.open(belay);
    const { page } = window;
    await window.isOn('front');
    await choose(window, 'appearance.theme', 'appearance.theme');
    await page.getByLabel('appearance.theme', { exact: true }).selectOption('light');
    await settles(() => setting('appearance.theme'), 'light');

    const search = page.getByLabel('Search the settings');
    await search.fill('');
    await window.shot('settings');
    await page.getByRole('group', { name: 'footer.hidden' }).getByLabel('folder').click();
    await settles(
      () => setting('footer.hidden'),
      (hidden) => hidden[0] === 'folder',
    );
    await search.fill('variables every');
    await page.getByLabel('Applies to').selectOption({ label: 'shop' });
    const variables = page.getByLabel('sessions.env', { exact: true });
    await variables.fill('{"PORT": 80}');
    await variables.press('Enter');
    await page
      .getByRole('alert')
      .getByText(/sessions.env.*PORT/)
      .waitFor();
    await window.shot('settings-refused');
    await variables.fill('{"PORT": "80"}');
    await variables.press('Enter');
    await page.getByRole('button', { name: 'Reset sessions.env' }).waitFor();
    expect([await setting('sessions.env', belay.project), await setting('sessions.env')]).toEqual([{ PORT: '80' }, {}]);
    await page.getByRole('button', { name: 'Reset sessions.env' }).click();
    await page.getByRole('button', { name: 'Reset sessions.env' }).waitFor({ state: 'detached' });
    expect(await variables.inputValue()).toBe('{}');

    await stub.write('\x1b[?2031h\x1b[?996n');
    await stub.receives('\x1b[?997;2n');
    const offer = async (text) => {
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: 'Import a theme' }).click();
      await (await chooser).setFiles({ name: 'ink.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    };
    const ink = (surface) => `\uFEFF${JSON.stringify({ name: 'Ink', kind: 'dark', colors: { surface } })}`;
    await offer(ink('url(x)'));
    await window.toast('colors.surface').waitFor();
    await offer(ink('#102030'));
    await window.toast('It is now the dark theme').waitFor();
    await belay.call('settings.set', { key: 'appearance.theme', value: 'dark' });
    await stub.receives('\x1b[?997;1n');
    await stub.write('\x1b]11;?\x07');
    await stub.receives('rgb:1010/2020/3030');

    await window.select('front');
    expect(await page.locator('footer').last().innerText()).toMatch(/^main\s+Belay/);
  });
});
