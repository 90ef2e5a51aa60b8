import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const prompt = { type: 'promptSubmitted' };
const done = { type: 'turnEnded', outcome: 'done' };
const show = ({ id }) => belay.call('sessions.show', { session: id });

describeInBrowser('cards', (browser) => {
  it('follow a turn, call for you when it waits, and say why', async () => {
    await stubs.openReady({ name: 'front' });
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    await window.cardShows('api', 'Ready');

    await stub.report(prompt, { type: 'toolStarted', tool: 'Bash', detail: 'npm test' });
    await stub.show('thinking');
    await window.cardShows('api', 'Working', 'Bash npm test');
    await stub.show('Allow npm test?');
    await window.cardShows('api', 'Waiting');
    expect(await window.needsYou.innerText()).toMatch(/api\s+shop\s+Allow npm test\?/);
    await settles(() => window.page.title(), '(1) front · Belay');

    await window.keyboard.press(`${APP}+u`);
    await window.shows('Allow npm test?');
    await window.chooseFromMenu('api', 'Why this state?');
    expect(await window.dialog.getByRole('row', { name: 'decides' }).innerText()).toMatch(/Screen.*waiting/);
    await window.keyboard.press('Escape');
    await window.terminalHasFocus();
    await window.keyboard.press('y');
    await stub.receives('y');
    expect(stub.input).toBe('y');
  });

  it('stay unread until they are shown in a window that has the focus', async () => {
    await stubs.openReady({ name: 'front' });
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    // A driven page always has the focus, so the test says otherwise in the browser's place.
    const setFocus = (focused) =>
      window.page.evaluate((has) => {
        document.hasFocus = () => has;
        dispatchEvent(new Event(has ? 'focus' : 'blur'));
      }, focused);
    await stub.report(prompt, done);
    await window.cardShows('api', 'Done');

    await setFocus(false);
    await window.select('api');
    await window.shows('>');
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(await show(stub)).toMatchObject({ unread: true });
    expect(await window.unreadMark('api').count()).toBe(1);

    await setFocus(true);
    await belay.until(stub, { unread: false });
    await window.unreadMark('api').waitFor({ state: 'detached' });
  });

  it('are renamed in place, and keep a name that is refused in the field', async () => {
    const stub = await stubs.openReady();
    const window = await browser.open(belay);
    const field = window.page.getByRole('textbox', { name: 'Session name' });
    await window.card('Stub').getByText('Stub', { exact: true }).first().dblclick();
    await field.fill('never mind');
    await window.keyboard.press('Escape');
    await window.chooseFromMenu('Stub', 'Rename');
    await field.fill('n'.repeat(201));
    await window.keyboard.press('Enter');
    await window.toasts.getByText('200').waitFor();
    expect(await field.inputValue()).toHaveLength(201);

    await field.fill('billing');
    await window.keyboard.press('Enter');
    await window.isOn('billing');
    expect(await show(stub)).toMatchObject({ name: 'billing', nameSource: 'user' });
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(stub.input).toBe('x');
  });

  it('show text that looks like HTML as text', async () => {
    const name = '<img src=x onerror="alert(1)"> {{name}} $t(app.name)';
    const stub = await stubs.openReady({ name, cwd: belay.user.folder('<i>shop') });
    await stub.report(prompt, { type: 'toolStarted', tool: '<b>Bash</b>', detail: '<script>1</script>' });
    await stub.show('Allow <u>this</u>?');
    const window = await browser.open(belay);

    await window.cardShows(name, name, '<b>Bash</b> <script>1</script>');
    await window.needsYou.getByText('Allow <u>this</u>?').waitFor();
    await window.project('<i>shop').waitFor();
    await settles(() => window.page.title(), `(1) ${name} · Belay`);
    await window.keyboard.press(`${APP}+w`);
    expect(await window.dialog.getByRole('heading').innerText()).toContain(name);
    expect(await window.page.locator('body :is(img[src=x], b, i, u, script)').count()).toBe(0);
  });

  it('keep the selection across a reload and a session from the CLI, and yield it to `belay focus`', async () => {
    const window = await browser.open(belay);
    await stubs.open({ name: 'first' });
    await window.isOn('first');
    await stubs.open({ name: 'second' });
    await window.card('second').waitFor();
    expect(await window.stage.getByRole('heading').innerText()).toBe('first');

    expect(await belay.json('focus', 'second')).toMatchObject({ windows: 1 });
    await window.isOn('second');
    await window.reload();
    await window.isOn('second');
  });

  it('ask before closing in mid-turn, then sit in a folded list until they are forgotten', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    await stubs.openReady({ name: 'idle' });
    await stub.show('thinking');
    const window = await browser.open(belay);
    await window.cardShows('api', 'Working');

    await window.keyboard.press(`${APP}+w`);
    await window.dialog.getByRole('button', { name: 'Cancel' }).press('Enter');
    await window.terminalHasFocus();
    expect(await show(stub)).toMatchObject({ state: 'busy' });
    await window.keyboard.press(`${APP}+w`);
    await window.dialog.getByRole('button', { name: 'Close session' }).click();
    await window.isOn('idle');
    await window.keyboard.press(`${APP}+w`);
    await window.stage.getByRole('heading', { name: 'No session is running' }).waitFor();

    await window.sidebar.getByRole('button', { name: 'Closed 2' }).click();
    await window.select('api');
    await window.shows('thinking');
    await window.chooseFromMenu('api', 'Forget');
    await window.dialog.getByRole('button', { name: 'Forget' }).click();
    await window.card('api').waitFor({ state: 'detached' });
    expect(await belay.call('sessions.list', { all: true })).toMatchObject([{ name: 'idle' }]);
  });

  it('keep the last screen after an exit, and resume the conversation or start a new one', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    await stub.report({ type: 'conversationChanged', conversationId: 'c-1' });
    const window = await browser.open(belay);
    await settles(() => window.isFilledBy(stub.size), true);
    await stub.show('last words');
    stub.exit(3);
    await window.cardShows('api', 'Exited 3');
    await window.reload();
    await window.stage.getByText('The process ended with code 3.').waitFor();
    expect((await window.shows('last words')).slice(0, 2)).toEqual(['>', 'last words']);

    await window.stage.getByRole('button', { name: 'Resume' }).click();
    const resumed = await stubs.next(stub);
    expect(resumed.argv).toEqual(['--resume', 'c-1']);
    await resumed.write('back');
    expect((await window.shows('back')).filter(Boolean)).toEqual(['back']);
    resumed.exit();
    await window.stage.getByRole('button', { name: 'New conversation' }).click();
    expect((await stubs.next(stub)).argv).toEqual([]);
  });

  it('come back parked after the keeper dies, and resume singly or all together', async () => {
    const names = ['one', 'two', 'three'];
    const before = [];
    for (const name of names) {
      before.push(await stubs.openReady({ name }));
      await before.at(-1).report({ type: 'conversationChanged', conversationId: name });
    }
    const window = await browser.open(belay);
    process.kill(belay.status.keeperPid, 'SIGKILL');
    await window.sidebar.getByText('3 sessions are parked').waitFor();

    await window.card('two').getByRole('button', { name: 'Resume', exact: true }).click();
    await window.isOn('two');
    await window.sidebar.getByText('2 sessions are parked').waitFor();
    await window.sidebar.getByRole('button', { name: 'Resume all' }).click();
    const after = await Promise.all(before.map((stub) => stubs.next(stub)));
    expect(after.map(({ argv }) => argv)).toEqual(names.map((name) => ['--resume', name]));
    await window.sidebar.getByRole('button', { name: 'Resume all' }).waitFor({ state: 'detached' });
  });

  it("show a session's notices until they are dismissed", async () => {
    const stub = await stubs.openReady();
    await stub.report(prompt, done);
    await belay.until(stub, { turns: 1 });
    await belay.call('sessions.close', { session: stub.id });
    await belay.call('sessions.resume', { session: stub.id });
    const window = await browser.open(belay);

    const notice = window.stage.getByRole('status').filter({ hasText: 'named no conversation to resume' });
    await notice.getByRole('button', { name: 'Dismiss' }).click();
    await notice.waitFor({ state: 'detached' });
  });

  it('are reached by keyboard, with shortcuts that are listed and never clash', async () => {
    await stubs.openReady({ name: 'first' });
    await stubs.openReady({ name: 'second' });
    const window = await browser.open(belay);
    await window.terminalHasFocus();
    for (const key of [`${APP}+b`, 'Tab', 'Tab', 'Enter']) await window.keyboard.press(key);
    await window.isOn('second');
    await window.terminalHasFocus();

    await window.keyboard.press(`${APP}+h`);
    await window.dialog.getByText('Next session that needs you').waitFor();
    const keys = await window.dialog.getByRole('button', { name: /^(Ctrl\+|[⌃⌘])/ }).allInnerTexts();
    expect(keys.length).toBeGreaterThan(30);
    expect([...new Set(keys)]).toEqual(keys);
  });
});
