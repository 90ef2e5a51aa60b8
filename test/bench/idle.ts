import { setTimeout as delay } from 'node:timers/promises';
import { Belay } from '../rig/belay';
import { Browser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { hostAtRest, sized, timed, verdictOn, withCleanup } from './measuring';
import { cpuSecondsOf } from './process-use';

const WORKTREES = sized('WORKTREES', 10);
/** V8 tidies its heap once, within half a minute of the last work. That takes 0.3 s, and counts. */
const SECONDS = sized('SECONDS', 120);

export const benchIdle = () =>
  withCleanup(async (atEnd) => {
    const belay = new Belay();
    const stubs = new Stubs(belay);
    atEnd(() => belay.dispose());
    for (let count = 0; count < WORKTREES; count++) {
      const { cwd } = await stubs.openReady({ name: `first-${count}`, worktree: { branch: `branch-${count}` } });
      await stubs.openReady({ name: `second-${count}`, cwd });
    }
    const browser = new Browser();
    await browser.launch();
    atEnd(() => browser.close());
    await (await browser.open(belay, { viewport: { width: 1400, height: 900 } })).select('first-0');
    await hostAtRest(belay);

    const { pid, keeperPid } = await belay.call('host.status');
    const devtools = await browser.chromium.newBrowserCDPSession();
    const chromium = (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
    const read = () => [[keeperPid], [pid], chromium].map(cpuSecondsOf);
    const before = read();
    const ms = await timed(() => delay(SECONDS * 1000));
    const [keeper, host, window] = read().map((seconds, index) => (100_000 * (seconds - before[index])) / ms);

    console.log(`CPU with ${2 * WORKTREES} idle sessions in ${WORKTREES} worktrees and a window, over ${SECONDS} s`);
    const parts = `keeper ${keeper.toFixed(2)}, host with its git ${host.toFixed(2)}`;
    console.log(`  ${(keeper + host).toFixed(2)}% of a core (${parts}); ${verdictOn(keeper + host, { atMost: 1 })}`);
    console.log(`  All of Chromium: ${window.toFixed(2)}%`);
  });
