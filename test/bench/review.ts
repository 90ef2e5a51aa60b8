import { stubTurn } from '../review/reviewer';
import { Belay } from '../rig/belay';
import { Browser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { hostAtRest, median, printRatio, timed } from './measuring';

const FILES = 1000;
const ROUNDS = 5;
const FRAME_MS = 1000 / 60;

/** Each file has 200 lines. With a `word`, every eighth is rewritten: 25 removed and 25 added, 50,000 in all. */
function writeFiles({ user }, folder, word) {
  for (let file = 0; file < FILES; file++) {
    const lineOf = (_, line) =>
      `export const value${file}_${line} = compute('${(line % 8 === 0 && word) || 'first'}');\n`;
    user.write(`${folder}/src/area${file % 25}/file${file}.ts`, Array.from({ length: 200 }, lineOf).join(''));
  }
}

/** In the page: from a click on the dock's button until the frame that holds the file list has been painted. */
function timeOpening() {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-label="Changed files"] li')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.querySelector('[aria-label="Show or hide the dock"]').click();
  });
}

/** A new repository for each round, so that neither git nor the host has seen the change before. */
async function round({ belay, stubs, window }, name) {
  const { page } = window;
  const folder = belay.user.repository(name);
  writeFiles(belay, folder);
  belay.user.git(folder, 'add', '--all');
  belay.user.git(folder, 'commit', '--message=Files');
  const stub = await stubs.openReady({ cwd: folder, name });
  await window.select(name);
  await hostAtRest(belay);

  writeFiles(belay, folder, name);
  const git = await timed(() => belay.user.git(folder, '-c', 'diff.autoRefreshIndex=false', 'diff', '--numstat'));
  const open = async () => {
    const ms = await page.evaluate(timeOpening);
    await page.getByText('1000 files').waitFor();
    await page.locator('[data-path] ins').first().waitFor();
    const rows = await page.locator('[data-path], [aria-label="Changed files"] li').count();
    await page.getByRole('button', { name: 'Close the dock' }).click();
    await hostAtRest(belay);
    return { ms, rows };
  };
  // Nothing has told the host of this change, so it has to store the files before it can list them.
  const unseen = await open();
  await stubTurn(belay, stub, () => writeFiles(belay, folder, `${name}-by-the-agent`));
  await hostAtRest(belay);
  return { git, unseen: unseen.ms, afterTurn: (await open()).ms, rows: unseen.rows };
}

export async function benchReview() {
  const belay = new Belay();
  const stubs = new Stubs(belay);
  const browser = new Browser();
  try {
    await browser.launch();
    const window = await browser.open(belay, { viewport: { width: 1400, height: 900 } });
    const rounds = [];
    for (let count = 0; count <= ROUNDS; count++) rounds.push(await round({ belay, stubs, window }, `round-${count}`));
    // The first round only warms up.
    const typical = (measure) => median(rounds.slice(1).map((each) => each[measure]));
    const less = (measure) => typical(measure) - FRAME_MS;
    console.log(`A change of ${FILES} files and ${FILES * 50} lines; medians of ${ROUNDS} rounds, less one frame`);
    printRatio("The file list after an agent's turn", less('afterTurn'), 'git diff --numstat', typical('git'), 3);
    printRatio('The file list of edits that nothing reported', less('unseen'), 'git diff --numstat', typical('git'), 3);
    console.log(`Rows in the page, of the tree and the diff together: ${typical('rows')}`);
  } finally {
    await browser.close();
    await belay.dispose();
  }
}
