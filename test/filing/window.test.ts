import { turn } from '../attention/turns';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, LINK, settles } from '../rig/window';

let belay, api, web, docs, ledger;
beforeAll(async () => {
  belay = new Belay();
  const stubs = new Stubs(belay);
  api = await stubs.openReady({ name: 'api' });
  web = await stubs.openReady({ name: 'web' });
  docs = await stubs.openReady({ name: 'docs' });
  ledger = await stubs.openReady({ name: 'ledger', cwd: belay.user.repository('bank') });
});
afterAll(() => belay.dispose());

const face = (window, name) => window.card(name).getByRole('button').first();
const heading = (block) => block.getByRole('button').first();
const chip = (window, name) =>
  window.sidebar.getByRole('group', { name: 'Filter by state' }).getByRole('button', { name });

function lists(block, ...names) {
  const read = (faces) => faces.map((each) => each.closest('li').ariaLabel);
  return settles(() => block.locator('[data-card]').evaluateAll(read), names);
}

/** Takes a card to a place, and holds it there until the sidebar shows what letting go would do. */
async function drag(window, name, onto, sign) {
  const { mouse } = window.page;
  await face(window, name).hover();
  await mouse.down();
  const { x, y, width, height } = await onto.boundingBox();
  await mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await window.sidebar.locator(`[data-drop=${sign}]`).waitFor();
  await window.shot(`drag-${sign}`);
  await mouse.up();
}

describeInBrowser('the sidebar', (browser) => {
  let window;
  beforeEach(async () => void (window = await browser.open(belay, { viewport: { width: 1100, height: 860 } })));

  it('orders cards by pin, drag and key, and files them in a coloured folder', async () => {
    const { keyboard, dialog, sidebar } = window;
    const shop = window.project('shop');
    await drag(window, 'api', face(window, 'docs'), 'after');
    await lists(shop, 'web', 'docs', 'api');
    await face(window, 'api').press('Alt+ArrowUp');
    await lists(shop, 'web', 'api', 'docs');
    await keyboard.press('Alt+ArrowDown');
    await lists(shop, 'web', 'docs', 'api');
    await keyboard.press('Enter');
    await window.isOn('api');
    await keyboard.press(`${APP}+PageUp`);
    await lists(shop, 'web', 'api', 'docs');
    await window.chooseFromMenu('docs', 'Pin');
    await window.card('docs').getByRole('img', { name: 'Pinned' }).waitFor();
    await lists(shop, 'docs', 'web', 'api');

    await window.chooseFromMenu('ledger', 'Put in a folder');
    await dialog.getByRole('textbox').fill('Release');
    await dialog.getByRole('radio', { name: 'Purple' }).check();
    await window.shot('file-dialog');
    await window.submitAndClose('Put in folder');
    const release = window.project('Folder Release');
    await window.cardShows('ledger', 'bank · main');
    await drag(window, 'web', heading(release), 'into');
    await lists(release, 'web', 'ledger');
    expect(await belay.call('folders.list', {})).toMatchObject([{ name: 'Release', color: 'purple' }]);
    await drag(window, 'web', heading(shop), 'into');
    await lists(shop, 'docs', 'web', 'api');
    await window.reload();
    await lists(sidebar, 'ledger', 'docs', 'web', 'api');
  });

  it('shows news through folds, filters and the rail, and goes to the one that waits from behind them', async () => {
    const { keyboard, page, sidebar } = window;
    const release = window.project('Folder Release');
    await window.select('api');
    await heading(release).click();
    await turn(belay, ledger, { answer: 'The **books** <i>balance</i>.' });
    await release.getByRole('img', { name: 'A session in here is unread' }).waitFor();

    await keyboard.press(`${APP}+.`);
    await keyboard.type('BANK led');
    await lists(sidebar, 'ledger');
    await keyboard.press('ArrowDown');
    await page.getByText('The books <i>balance</i>.').waitFor();
    await window.shot('preview');
    await window.unreadMark('ledger').waitFor();
    await sidebar.getByRole('searchbox').fill('nowhere');
    await window.shot('no-match');
    await sidebar.getByRole('button', { name: 'Show all cards' }).click();
    await lists(sidebar, 'docs', 'web', 'api');

    await ledger.show('Allow rm?');
    await web.show('thinking');
    await release.getByRole('img', { name: 'A session in here needs you' }).waitFor();
    await chip(window, 'Working 1').click();
    await lists(sidebar, 'web');
    await window.shot('filtered');
    await keyboard.press(`${APP}+u`);
    await window.isOn('ledger');
    await lists(sidebar, 'ledger', 'docs', 'web', 'api');

    await window.chooseFromMenu('docs', 'Mark as unread');
    await window.chooseFromMenu('docs', 'Mute');
    await belay.until(docs, { unread: true, muted: true });
    await window.card('docs').getByRole('img', { name: 'Muted' }).waitFor();
    await window.shot('sidebar');

    await keyboard.press(`${APP}+;`);
    await sidebar.getByRole('button', { name: 'docs, Ready, Unread' }).waitFor();
    expect((await sidebar.boundingBox()).width).toBeLessThan(60);
    await sidebar.getByRole('button', { name: 'web, Working' }).click();
    await window.isOn('web');
    await window.shot('rail');
    await keyboard.press(`${APP}+.`);
    await keyboard.type('api\n');
    await window.isOn('api');
    await window.terminalHasFocus();
    expect(api.input).toBe('');
    for (const stub of [ledger, web]) await stub.show('> ');
  });

  it('prompts, files and closes several cards together', async () => {
    const { keyboard, dialog, sidebar } = window;
    await belay.open({ provider: 'shell', name: 'sh' });
    const bar = sidebar.getByRole('group', { name: 'Selected cards' });
    const act = (name) => bar.getByRole('button', { name }).click();
    await face(window, 'web').click({ modifiers: [LINK] });
    await face(window, 'sh').click({ modifiers: ['Shift'] });
    await bar.getByText('3 selected').waitFor();
    await window.shot('picked');
    await act('Prompt the selected');
    await dialog.getByText('these are left out: sh').waitFor();
    await window.shot('picked-prompt');
    await keyboard.type('Run the tests\n');
    for (const stub of [web, api]) await stub.receives('Run the tests');
    await bar.waitFor({ state: 'detached' });
    expect([docs.input, ledger.input]).toEqual(['', '']);

    await face(window, 'web').press('Space');
    await keyboard.press('Shift+ArrowDown');
    await act('Put the selected in a folder');
    await window.submitAndClose('Put in folder');
    const release = window.project('Folder Release');
    await lists(release, 'web', 'api', 'ledger');

    await release.getByRole('button', { name: 'Folder actions' }).click();
    await window.page.getByRole('menuitem', { name: 'Select the folder’s cards' }).click();
    await act('Close the selected');
    await window.submitAndClose('Close 3 sessions');
    await lists(sidebar, 'docs', 'sh');
    expect((await belay.call('sessions.list', {})).map(({ name }) => name)).toEqual(['docs', 'sh']);
  });
});
