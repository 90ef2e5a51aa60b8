import { MAX_PANES } from '@belay/sdk';
import { Browser } from '../../rig/browser';
import { settles } from '../../rig/window';
import { median, percentile, sized, withCleanup } from '../measuring';
import { megabytesOf } from '../process-use';
import { startAll, startBelay } from './contenders';
import { FINISHED } from './programs';

const TERMINALS = sized('SESSIONS', 16);
const LINES = 5000;
const ROUNDS = sized('ROUNDS', 3);

/** In the page: from a click until the frame that holds the text has been painted. */
function timeClick(button, text) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll('.xterm-rows')].some((rows) => rows.textContent.includes(text))) return;
      observer.disconnect();
      // xterm draws inside a frame's callback, so the next task comes after that frame's paint.
      setTimeout(() => resolve(performance.now() - start));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    const start = performance.now();
    button.click();
  });
}

async function memoryOf(browser, page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { processInfo } = await (await browser.chromium.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => megabytesOf([id]));
  const heap = (usedSize + backingStorageSize) / 2 ** 20;
  return `${heap.toFixed(0)} MB of objects and buffers, in a process of ${Math.max(...renderers).toFixed(0)} MB`;
}

export const benchWindow = () =>
  withCleanup(async (atEnd) => {
    const [{ belay, open }] = await startAll(atEnd, [startBelay]);
    const browser = new Browser();
    await browser.launch();
    atEnd(() => browser.close());
    const window = await browser.open(belay, { viewport: { width: 1400, height: 900 } });
    const empty = await memoryOf(browser, window.page);

    const names = Array.from({ length: TERMINALS }, (_, index) => `terminal-${index}-end`);
    for (const name of names) {
      const line = await open('head', 'dense', LINES, name);
      await line.time('\r', FINISHED);
      line.detach();
      await belay.call('sessions.rename', { session: line.session, name });
    }
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      for (const name of names.toReversed())
        times.push(await window.card(name).getByRole('button').first().evaluate(timeClick, name));
    }

    // The first round only warms up.
    const warm = times.slice(TERMINALS);
    console.log(`${TERMINALS} terminals of ${LINES} densely coloured lines, in Chromium`);
    console.log(`  Switch to paint: median ${median(warm).toFixed(0)} ms, p90 ${percentile(warm, 0.9).toFixed(0)} ms`);
    console.log(`  The page with no session: ${empty}`);
    console.log(`  The page after ${times.length} switches: ${await memoryOf(browser, window.page)}`);

    const tiled = names.slice(0, MAX_PANES);
    await window.page.setViewportSize({ width: 2560, height: 1440 });
    await belay.json('layout', 'save', 'wall', ...tiled);
    await belay.json('layout', 'show', 'wall');
    await settles(
      () => window.rows(),
      (rows) => tiled.every((name) => rows.some((row) => row.includes(name))),
    );
    console.log(`  The page with ${tiled.length} side by side: ${await memoryOf(browser, window.page)}`);
  });
