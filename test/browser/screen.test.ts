import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { Tunnel } from '../rig/tunnel';
import { APP, EDIT, settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

const lines = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => `line ${first + at}\r\n`).join('');
const sttySize = async (stub) => (await stub.run('stty size < /dev/tty')).stdout.trim();

/** Has a stub fill its screen with a numbered grid, again on each resize, as a full-screen program does. */
function drawGrids(stub, label) {
  const grid = { frames: 0, rows: [], size: undefined };
  grid.draw = () => {
    const { cols, rows } = (grid.size = stub.size);
    const frame = ++grid.frames;
    grid.rows = Array.from({ length: rows }, (_, row) => `${label}${frame}.${row}|`.repeat(cols).slice(0, cols));
    return stub.write(`\x1b[?1049h${grid.rows.map((text, row) => `\x1b[${row + 1};1H${text}`).join('')}`);
  };
  stub.on('update', () => stub.size !== grid.size && void grid.draw());
  void grid.draw();
  return grid;
}

/** Turns the wheel until the top row is the wanted line or an earlier one. */
async function scrollUpTo(window, line) {
  await window.terminal.hover();
  const topLine = async () => {
    const top = Number(/\d+/.exec((await window.rows())[0]));
    if (top > line) await (top - line > 100 ? window.keyboard.press('Shift+PageUp') : window.page.mouse.wheel(0, -100));
    return top;
  };
  await settles(topLine, (top) => top <= line);
}

describeInBrowser('the screen of a terminal', (browser) => {
  it("equals each program's last frame through hiding, resizing, twenty switches and a reload", async () => {
    const agents = { a: await stubs.open({ name: 'a' }), b: await stubs.open({ name: 'b' }) };
    const grids = { a: drawGrids(agents.a, 'a'), b: drawGrids(agents.b, 'b') };
    const window = await browser.open(belay);
    const showsLastFrame = async (name) => {
      await window.isOn(name);
      await settles(() => window.isFilledBy(agents[name].size), true);
      await settles(
        () => window.rows(),
        // The page clips the cells that xterm keeps beyond the last column of a narrowed alternate screen.
        (rows) => rows.map((row) => row.slice(0, agents[name].size.cols)).join('\n') === grids[name].rows.join('\n'),
      );
      expect(await sttySize(agents[name])).toBe(`${agents[name].size.rows} ${agents[name].size.cols}`);
    };

    await showsLastFrame('a');
    const before = agents.a.size;
    await window.select('b');
    await window.page.setViewportSize({ width: 900, height: 560 });
    await agents.b.when(({ size }) => size.cols < before.cols && size.rows < before.rows);
    await showsLastFrame('b');
    for (let turn = 0; turn < 20; turn++) {
      const name = turn % 2 ? 'b' : 'a';
      await grids[name].draw();
      await window.keyboard.press(`${APP}+j`);
      await showsLastFrame(name);
    }
    await window.reload();
    await showsLastFrame('b');
    expect(agents.a.size).toEqual(agents.b.size);
  });

  it('stays where it was scrolled to while output goes on, and follows from the bottom', async () => {
    const stub = await stubs.open({ name: 'log' });
    await stubs.open({ name: 'other' });
    const tunnel = await Tunnel.to(belay);
    const window = await browser.open(belay, { tunnel });
    await settles(() => window.isFilledBy(stub.size), true);
    await stub.write(lines(1, 2000));
    await window.shows('line 2000');

    await scrollUpTo(window, 1900);
    await window.caughtUpWith(stub);
    const place = await window.rows();
    expect(place).toContain('line 1900');
    await stub.write(lines(2001, 2200));
    await window.caughtUpWith(stub);
    expect(await window.rows()).toEqual(place);

    // The place is now further back than a first snapshot goes.
    tunnel.cut();
    await stub.write(lines(2201, 2600));
    await window.select('other');
    tunnel.mend();
    await window.select('log');
    await settles(() => window.rows(), place);

    await window.keyboard.press('x');
    await window.shows('line 2600');
    await stub.write(lines(2601, 2700));
    await window.shows('line 2700');
  });

  it('fetches older history when it is scrolled to the top', async () => {
    const stub = await stubs.open();
    await stub.write(lines(1, 1000));
    await belay.screenShows(stub, 'line 1000');
    const window = await browser.open(belay);
    await window.shows('line 1000');

    await scrollUpTo(window, 1);
    expect((await window.rows()).slice(0, 2)).toEqual(['line 1', 'line 2']);
  });

  it('searches all of the history, and gives the keys back afterwards', async () => {
    const stub = await stubs.open();
    await stub.write(`the first needle\r\n${lines(1, 1000)}the last Needle\r\n`);
    await belay.screenShows(stub, 'the last Needle');
    const window = await browser.open(belay);
    await window.shows('the last Needle');
    const count = window.page.getByRole('search').getByRole('status');

    await window.keyboard.press(`${EDIT}+f`);
    await window.page.getByRole('textbox', { name: 'Find in terminal' }).fill('needle');
    await settles(() => count.innerText(), '2 of 2');
    await window.keyboard.press('Enter');
    await window.shows('the first needle');
    await window.page.getByRole('button', { name: 'Match case' }).click();
    await settles(() => count.innerText(), '1 of 1');

    await window.keyboard.press('Escape');
    await window.keyboard.press('x');
    await stub.receives('x');
    expect(stub.input).toBe('x');
  });

  it('takes its size from the window that last typed, and gives it back when that one drops', async () => {
    const [LARGE, SMALL] = [
      { cols: 200, rows: 50 },
      { cols: 40, rows: 20 },
    ];
    const stub = await stubs.openReady();
    const large = await browser.open(belay);
    await settles(() => large.isFilledBy(stub.size), true);
    await large.makeRoomFor(LARGE, stub.size);
    await settles(() => stub.size, LARGE);
    const sizes = new Set([stub.size]);
    stub.on('update', () => sizes.add(stub.size));

    const tunnel = await Tunnel.to(belay);
    const small = await browser.open(belay, { tunnel });
    await small.shows('>');
    await small.makeRoomFor(SMALL, LARGE);
    await small.reload();
    await small.page.getByText('200×50, sized by another window').waitFor();
    expect(await small.rows()).toHaveLength(50);
    await small.terminal.hover();
    await small.page.mouse.wheel(300, 0);
    await settles(
      () => small.geometry(LARGE),
      ({ x }) => x < 0,
    );
    expect(await sttySize(stub)).toBe('50 200');

    await small.keyboard.press('x');
    await settles(() => sttySize(stub), '20 40');
    await large.page.getByText('40×20, sized by another window').waitFor();

    tunnel.cut();
    await settles(() => sttySize(stub), '50 200');
    await settles(() => large.isFilledBy(LARGE), true);
    tunnel.mend();
    await small.page.getByText('200×50, sized by another window').waitFor();
    expect([...sizes]).toEqual([LARGE, SMALL, LARGE]);

    await small.page.getByRole('button', { name: 'Fit to this window' }).click();
    await settles(() => sttySize(stub), '20 40');
    expect(stub.input).toBe('x');
  });

  it('leaves every query to the keeper, which answers with the colours of the theme', async () => {
    const stub = await stubs.openReady();
    const window = await browser.open(belay, { colorScheme: 'light' });
    await window.shows('>');
    const queries = [
      '[5n',
      '[6n',
      '[?6n',
      '[c',
      '[>c',
      '[4$p',
      '[?2004$p',
      'P$qm\x1b\\',
      ']4;1;?\x07',
      ']10;?\x07',
      ']11;?\x07',
      ']12;?\x07',
    ];

    await stub.write(`${queries.map((query) => `\x1b${query}`).join('')}asked`);
    await window.shows('asked');
    await window.keyboard.press('~');
    await stub.receives('~');
    expect(stub.input.match(/\x1b[[\]P]/g)).toHaveLength(queries.length);
    expect(stub.input).toContain('\x1b]11;rgb:ffff/ffff/ffff');

    await window.sidebar.getByRole('button', { name: 'More' }).click();
    await window.page.getByRole('menuitemradio', { name: 'Dark' }).click();
    await settles(
      () => stub.write('\x1b]11;?\x07').then(() => stub.input),
      (input) => input.includes(']11;rgb:1313/1414/1717'),
    );
    expect(await belay.call('settings.get', { key: 'appearance.theme' })).toMatchObject({ value: 'dark' });
  });

  it('counts an emoji as two cells, as the keeper does', async () => {
    const stub = await stubs.open();
    const window = await browser.open(belay);
    await stub.write('✅😀abc\x1b[5GX');
    expect((await window.shows('X'))[0]).toBe('✅😀Xbc');
    expect((await belay.screen(stub)).trim()).toBe('✅😀Xbc');
  });

  it('draws with WebGL, and with the DOM once the context is lost', async () => {
    const stub = await stubs.open();
    const window = await browser.open(belay, { renderer: 'auto' });
    const middlePixel = async () => {
      const png = await window.page.screenshot({ clip: { x: 600, y: 300, width: 1, height: 1 } });
      return window.page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
          return [...context.getImageData(0, 0, 1, 1).data];
        },
        [...png],
      );
    };

    await stub.write('\x1b[48;2;10;200;30m\x1b[2Jpainted');
    await settles(middlePixel, [10, 200, 30, 255]);
    expect(await window.rows()).toEqual([]);

    await window.terminal.locator('canvas').evaluateAll((canvases) => {
      for (const canvas of canvases) canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context').loseContext();
    });
    await window.shows('painted');
    await settles(() => window.isFilledBy(stub.size), true);
  });

  it('draws with the DOM in a browser that has no WebGL', async () => {
    await stubs.openReady();
    const withoutWebgl = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    };
    const window = await browser.open(belay, { renderer: 'auto', prepare: (page) => page.addInitScript(withoutWebgl) });
    expect((await window.shows('>'))[0]).toBe('>');
  });
});
