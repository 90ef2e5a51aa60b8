import { expectAccessible } from '../rig/axe';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { itLong } from '../rig/needs';
import { Stubs } from '../rig/stub';
import { appKeys, settles } from '../rig/window';
import { fromPalette, Panes } from './panes';

const HOSTILE = '<b>مرحبا</b> and a name that goes on for much longer than any pane is wide';

let belay, stubs, api, web, manual;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  api = await stubs.openReady({ name: 'api' });
  web = await stubs.openReady({ name: 'web' });
  manual = await stubs.openReady({ name: 'manual', cwd: belay.user.repository('docs') });
});
afterAll(() => belay.dispose());

const show = ({ id }) => belay.call('sessions.show', { session: id });

async function finishTurn(stub) {
  const { turns } = await show(stub);
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });
  await stub.show('> ');
  await belay.until(stub, { state: 'ready', turns: turns + 1 });
}

describeInBrowser('panes', (browser) => {
  async function open(options) {
    const window = await browser.open(belay, { viewport: { width: 1200, height: 640 }, ...options });
    const panes = new Panes(window);
    await panes.are('api*');
    return { window, panes, page: window.page, press: (key) => window.keyboard.press(appKeys(key)) };
  }

  async function openThree(options) {
    const opened = await open(options);
    await belay.json('layout', 'save', 'three', 'api', 'web', 'manual', '--columns', '2', '--force');
    await fromPalette(opened.window, 'three');
    await opened.panes.are('api*', 'web', 'manual');
    return opened;
  }

  it('are split, entered, resized, zoomed and saved from the keyboard, and no terminal is remounted', async () => {
    const streamsOpened = [];
    const note = ({ payload }) => payload.includes('"view:open"') && streamsOpened.push(payload);
    const { window, panes, page, press } = await open({
      prepare: (page) => page.on('websocket', (socket) => socket.on('framesent', note)),
    });
    const { keyboard } = window;
    await panes.shows('api', '>');
    const terminal = await panes.of('api').locator('.xterm').elementHandle();

    await press('\\');
    await panes.are('api', 'Empty pane*');
    await window.shot('empty-pane');
    await expectAccessible(page);
    await keyboard.press('Enter');
    await panes.are('api', 'web*');
    await press('-');
    await panes.are('api', 'web', 'Empty pane*');
    await press('Shift+H');
    await panes.are('api*', 'web', 'Empty pane');
    await press('[');
    await keyboard.type('docs\n');
    await panes.are('api', 'web', 'manual*');
    expect(await panes.places()).toEqual([
      [0, 0, 50, 100],
      [50, 0, 50, 50],
      [50, 50, 50, 50],
    ]);

    await press('\\');
    await window.toast('narrower than 40 columns').waitFor();
    await press('-');
    await window.toast('shorter than 10 rows').waitFor();
    await panes.are('api', 'web', 'manual*');
    await window.shot('refused');

    await keyboard.type('one');
    await press('Shift+K');
    await keyboard.type('two');
    await press('Shift+H');
    await keyboard.type('three');
    await settles(() => [manual.input, web.input, api.input], ['one', 'two', 'three']);

    for (let step = 0; step < 5; step++) await press('Shift+O');
    await web.when(({ size }) => size.cols === 40);
    await panes.dividers.first().press('Enter');
    await press('Shift+Y');
    const places = [
      [0, 0, 46, 100],
      [46, 0, 54, 50],
      [46, 50, 54, 50],
    ];
    await settles(() => panes.places(), places);

    await window.select('api');
    await press('Enter');
    await panes.are('api*');
    await api.when(({ size }) => size.cols > 100);
    await window.shot('zoomed');
    await page.getByRole('button', { name: '2 hidden' }).waitFor();
    await press('Enter');
    await panes.are('api*', 'web', 'manual');
    await panes.shows('manual', '>');
    expect(await terminal.evaluate(({ isConnected }) => isConnected)).toBe(true);
    expect(streamsOpened.filter((message) => message.includes(api.id))).toHaveLength(1);

    await fromPalette(window, 'Save the layout');
    await window.dialog.getByLabel('Name').fill('<i>morning</i>');
    await keyboard.press('Enter');
    await window.toast('Saved the layout “<i>morning</i>”').waitFor();
    await panes.are('api*', 'web', 'manual');
    await press('0');
    await panes.are('web*', 'manual');
    await window.reload();
    await panes.are('web*', 'manual');
    await belay.json('layout', 'show', '<i>morning</i>');
    await panes.are('api', 'web*', 'manual');
    expect(await panes.places()).toEqual(places);
  });

  it('count as watched while they can be seen, and give way when the stage is too small', async () => {
    const { window, panes, press } = await openThree();
    await finishTurn(web);
    await settles(async () => (await show(web)).unread, false);

    await press('d');
    await panes.are('api*');
    await window.shot('cramped');
    await finishTurn(web);
    await window.toast('web').waitFor();
    await window.unreadMark('web').waitFor();
    await press('d');
    await panes.are('api*', 'web', 'manual');
    await window.unreadMark('web').waitFor({ state: 'detached' });
    await window.toast('web').waitFor({ state: 'detached' });
  });

  it('keep their terminals running when the dock and a header fail', async () => {
    const { window, panes, page, press } = await openThree({ viewport: { width: 1800, height: 700 } });
    const terminals = await window.stage.locator('.xterm').elementHandles();
    const failure = (part) => part.getByRole('alert').filter({ has: page.getByRole('button', { name: 'Try again' }) });

    await page.route('**/changes-tab-*.js', (route) => route.abort());
    await press('d');
    await failure(page.getByRole('complementary')).waitFor();
    // A header lists the files touched, newest first.
    await page.evaluate(() => void (Array.prototype.toReversed = undefined));
    await web.report({ type: 'filesTouched', paths: [`${belay.project}/a.ts`] });
    await failure(panes.of('web')).waitFor();
    await window.shot('failed-panels');

    for (const [name, stub] of Object.entries({ api, web, manual })) {
      await stub.write(`still here in ${name}\r\n> `);
      await panes.shows(name, `still here in ${name}`);
      await panes.of(name).locator('.xterm').click();
      await window.keyboard.type('hello');
      await stub.receives('hello');
    }
    expect(await Promise.all(terminals.map((each) => each.evaluate(({ isConnected }) => isConnected)))).toEqual([
      true,
      true,
      true,
    ]);
    // The dock fails anew for each session that it turns to.
    const causes = browser.faults.splice(0).map((fault) => /changes-tab|toReversed/.exec(fault)?.[0] ?? fault);
    expect(new Set(causes)).toEqual(new Set(['changes-tab', 'toReversed']));
  });

  it('take a dragged card, and follow a dragged divider', async () => {
    const { window, panes, page } = await open();
    const { mouse } = page;
    const drag = async (card, onto, across, down, promise) => {
      await window.card(card).hover({ position: { x: 60, y: 12 } });
      await mouse.down();
      await mouse.move(...(await panes.pointIn(onto, across, down)), { steps: 6 });
      await window.stage.getByRole('status').getByText(promise).waitFor();
      await window.shot(`drag-${card}`);
      await mouse.up();
    };
    await drag('web', 'api', 0.05, 0.5, 'Open it on the left');
    await panes.are('web*', 'api');
    await drag('manual', 'api', 0.95, 0.5, 'too narrow for an agent');
    await window.toast('too narrow for an agent').waitFor();
    await drag('api', 'web', 0.5, 0.5, 'Show it here');
    await panes.are('api*', 'web');

    await panes.dividers.hover();
    await mouse.down();
    await mouse.move(0, 300, { steps: 3 });
    await mouse.up();
    await api.when(({ size }) => size.cols === 40);
  });

  itLong('show a session beside its workers, and tile sessions as they come and go', async () => {
    const { window, panes, press } = await open({ viewport: { width: 1500, height: 700 } });
    const asApi = belay.clientWith(() => api.env.BELAY_TOKEN);
    const hire = async (name) =>
      stubs.next(await asApi('sessions.open', { provider: 'stub', cwd: belay.project, name }));
    const workers = [await hire('tests'), await hire(HOSTILE)];
    await window.chooseFromMenu('api', 'Show beside its workers');
    await panes.are('api*', 'tests', HOSTILE);
    expect(await panes.places()).toEqual([
      [0, 0, 50, 100],
      [50, 0, 50, 50],
      [50, 50, 50, 50],
    ]);

    await press('=');
    await panes.are('api*', 'tests', HOSTILE, 'web', 'manual');
    workers.push(await hire('late'));
    await panes.are('api*', 'tests', HOSTILE, 'web', 'manual', 'late');
    await window.shot('tiled');
    for (const { id } of workers) await belay.call('sessions.close', { session: id });
    await panes.are('api*', 'web', 'manual');
    expect(await panes.places()).toEqual([
      [0, 0, 33, 100],
      [33, 0, 33, 100],
      [67, 0, 33, 100],
    ]);
    // The palette finds closed sessions too, and a layout takes one's name below.
    for (const { id } of workers) await belay.call('sessions.forget', { session: id });
  });

  itLong('are listed, renamed and removed in a dialog, with an undo', async () => {
    const { window, panes, page } = await openThree();
    await fromPalette(window, 'Saved layouts');
    const row = (name) => window.dialog.getByRole('listitem', { name, exact: true });
    await row('three').getByRole('button', { name: 'Rename the layout' }).click();
    await window.dialog.getByLabel('Name').fill(HOSTILE);
    await window.submit('Save');
    await row(HOSTILE).waitFor();
    await window.shot('saved-layouts');
    await expectAccessible(page);
    await row(HOSTILE).getByRole('button', { name: 'Remove the layout' }).click();
    await row(HOSTILE).waitFor({ state: 'detached' });
    await window.submit('Undo');
    await row(HOSTILE).waitFor();
    await window.keyboard.press('Escape');
    await window.dialog.waitFor({ state: 'detached' });
    await fromPalette(window, 'Close the other panes');
    await panes.are('api*');
    await fromPalette(window, HOSTILE);
    await panes.are('api*', 'web', 'manual');
  });
});
