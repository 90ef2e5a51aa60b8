import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { EDIT, LINK, settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

describeInBrowser('input to a terminal', (browser) => {
  /** A stub at its prompt, in a window that has sized it. */
  async function atPrompt({ modes = '', ...options } = {}) {
    const stub = await stubs.open({ name: 'agent' });
    const window = await browser.open(belay, options);
    await settles(() => window.isFilledBy(stub.size), true);
    await stub.write(`${modes}> `);
    await window.shows('>');
    return { stub, window };
  }

  /** All that the stub has received, up to a key that is pressed now. */
  async function inputSoFar({ stub, window }) {
    await window.keyboard.press('%');
    await stub.when(({ input }) => input.endsWith('%'));
    return stub.input.slice(0, -1);
  }

  it('keeps the mouse mode of a live program across a reload, and sends the shell that follows it none', async () => {
    const { stub, window } = await atPrompt({ modes: '\x1b[?1003h\x1b[?1006h' });
    await window.reload();
    await window.shows('>');
    await window.page.mouse.click(...(await window.pointAt(stub.size, 9, 4)));
    await stub.receives('\x1b[<0;10;5m');
    expect(stub.input).toBe('\x1b[<35;10;5M\x1b[<0;10;5M\x1b[<0;10;5m');

    process.kill(stub.pid, 'SIGKILL');
    await window.stage.getByRole('button', { name: 'Use as a shell' }).click();
    await window.shows('$');
    await window.terminalHasFocus();
    await window.keyboard.type('echo reading$?; cat > typed\n');
    await window.shows('reading0');
    await window.page.mouse.move(700, 300, { steps: 5 });
    await window.page.mouse.click(600, 200);
    await window.keyboard.type('only keys\n');
    expect(
      await settles(
        () => belay.user.read('shop/typed'),
        (typed) => typed.endsWith('\n'),
      ),
    ).toBe('only keys\n');
  });

  it('sends legacy mouse reports as bytes', async () => {
    const session = await belay.open({
      provider: 'shell',
      args: ['sh', '-c', 'stty raw -echo; printf "\\033[?1000hready"; head -c 6 | od -An -tu1; sleep 600'],
    });
    const window = await browser.open(belay, { viewport: { width: 1400, height: 600 } });
    await window.shows('ready');
    await window.page.mouse.click(1300, 100);
    const [, column] = /27 +91 +77 +32 +(\d+) +\d+/.exec(await belay.screenShows(session, /27 +91/));
    // As UTF-8, a column past 95 would start with 194.
    expect(Number(column)).toBeGreaterThan(127);
    expect(Number(column)).toBeLessThan(194);
  });

  it('sends Shift+Enter as one newline that submits nothing, before and after a reload', async () => {
    const seat = await atPrompt();
    await seat.window.keyboard.press('Shift+Enter');
    await seat.stub.receives('\r');
    await seat.window.reload();
    await seat.window.shows('>');
    await seat.window.keyboard.press('Shift+Enter');
    expect(await inputSoFar(seat)).toBe('\x1b\r\x1b\r');
  });

  it('passes on Esc, Tab and Ctrl+C', async () => {
    const seat = await atPrompt();
    for (const key of ['Escape', 'Tab', 'Shift+Tab', 'Control+c', 'F8']) await seat.window.keyboard.press(key);
    expect(await inputSoFar(seat)).toBe('\x1b\t\x1b[Z\x03\x1b[19~');
  });

  it("sends a Mac's editing keys as a prompt understands them", async () => {
    const asMac = () => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
    const seat = await atPrompt({ prepare: (page) => page.addInitScript(asMac) });
    for (const key of [
      'Alt+ArrowLeft',
      'Alt+ArrowRight',
      'Alt+Backspace',
      'Meta+ArrowLeft',
      'Meta+ArrowRight',
      'Meta+Backspace',
    ])
      await seat.window.keyboard.press(key);
    expect(await inputSoFar(seat)).toBe('\x1bb\x1bf\x1b\x7f\x01\x05\x15');
  });

  it('sends composed text once and in order during repaints, and no CR for the Enter that confirms it', async () => {
    const seat = await atPrompt();
    const { stub, window } = seat;
    const chromium = await window.page.context().newCDPSession(window.page);
    const keyDown = (key, windowsVirtualKeyCode) =>
      chromium.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode });
    const commit = (text) => chromium.send('Input.insertText', { text });
    let frame = 0;
    const compose = async (text) => {
      await keyDown('Process', 229);
      await chromium.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      const before = frame;
      await settles(
        () => window.rows(),
        ([top]) => Number(/\d+/.exec(top)) > before,
      );
    };

    const repaints = setInterval(() => void stub.write(`\x1b[2J\x1b[Hframe ${++frame}\r\n> `), 100);
    try {
      // A consonant first joins the syllable before it, and moves on when its vowel comes.
      for (const [steps, syllable] of [
        [['ㄱ', '가', '간'], '가'],
        [['나', '낟'], '나'],
        [['다'], '다'],
      ]) {
        for (const step of steps) await compose(step);
        await commit(syllable);
      }
      // Input methods differ in the key code that they give the confirming Enter.
      for (const keyCode of [229, 13]) {
        for (const step of ['にほん', '日本']) await compose(step);
        await keyDown('Enter', keyCode);
        await commit('日本');
      }
    } finally {
      clearInterval(repaints);
    }
    await stub.receives('日本日本');
    expect(await inputSoFar(seat)).toBe('가나다日本日本');
  });

  it('pastes 200 KB whole, between one pair of markers', async () => {
    const seat = await atPrompt({ modes: '\x1b[?2004h' });
    const lines = Array.from({ length: 7000 }, (_, number) => `${number} 😀 a numbered line 🧗`);
    expect(Buffer.byteLength(lines.join('\n'))).toBeGreaterThan(200 * 1024);
    await seat.window.setClipboard(lines.join('\n'));
    await seat.window.keyboard.press(`${EDIT}+v`);
    await seat.stub.receives('\x1b[201~');
    expect(await inputSoFar(seat)).toBe(`\x1b[200~${lines.join('\r')}\x1b[201~`);
  });

  it('copies a selection, and pastes from the menu without letting the text end its own paste', async () => {
    const seat = await atPrompt({ modes: '\x1b[?2004hchosen ' });
    const { stub, window } = seat;
    await window.page.mouse.dblclick(...(await window.pointAt(stub.size, 2, 0)));
    await window.keyboard.press(`${EDIT}+c`);
    await settles(() => window.clipboard(), 'chosen');

    await window.setClipboard('one\x1b[201~\ntwo');
    await window.terminal.click({ button: 'right' });
    await window.page.getByRole('menuitem', { name: 'Paste' }).click();
    await stub.receives('two');
    expect(await inputSoFar(seat)).toBe('\x1b[200~one[201~\rtwo\x1b[201~');
  });

  it('lets a program copy while the setting allows it, and never read the clipboard', async () => {
    const seat = await atPrompt();
    const { stub, window } = seat;
    const copy = (text) => stub.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    await copy('naïve 😀');
    await settles(() => window.clipboard(), 'naïve 😀');

    await stub.write('\x1b]52;c;?\x07');
    await belay.call('settings.set', { key: 'terminal.programsMayCopy', value: false });
    await copy('unwanted');
    await stub.write('finished');
    await window.shows('finished');
    expect(await inputSoFar(seat)).toBe('');
    expect(await window.clipboard()).toBe('naïve 😀');
  });

  it('opens web links on a click with the modifier, and no other kind', async () => {
    const { stub, window } = await atPrompt();
    const { url } = belay.status;
    const link = (target, text) => `\x1b]8;;${target}\x07${text}\x1b]8;;\x07`;
    await stub.write(
      ['', link('file:///nowhere', 'a local file'), `${url}/?plain`, link(`${url}/?named`, 'the docs')].join('\r\n'),
    );
    await window.shows('the docs');
    const opened = () =>
      window.page
        .context()
        .pages()
        .slice(1)
        .map((page) => page.url());
    const click = async (row, { title, modifier }) => {
      await window.page.bringToFront();
      const point = await window.pointAt(stub.size, 3, row);
      await window.page.mouse.move(...point);
      if (title) await window.page.getByTitle(title).waitFor();
      if (modifier) await window.keyboard.down(modifier);
      await window.page.mouse.click(...point);
      if (modifier) await window.keyboard.up(modifier);
    };

    await click(1, { modifier: LINK });
    await click(3, { title: '?named' });
    await click(2, { title: '?plain', modifier: LINK });
    await settles(opened, [`${url}/?plain`]);
    await click(3, { title: '?named', modifier: LINK });
    await settles(opened, [`${url}/?plain`, `${url}/?named`]);
  });
});
