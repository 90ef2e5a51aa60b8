import fs from 'node:fs';
import { createRequire } from 'node:module';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The colours of a terminal's cells are its program's choice. */
const PROGRAM_OUTPUT = '.xterm-rows';

function findViolations([context, only]) {
  const options = { resultTypes: ['violations'], ...(only && { runOnly: only }) };
  return axe
    .run(context, options)
    .then(({ violations }) =>
      violations.flatMap(({ id, nodes }) =>
        nodes
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
      ),
    );
}

/** What axe holds to be serious or critical on the page, or `within` a selector. The theme must be following the system. */
export async function violationsOn(page, within = 'html') {
  if (await page.evaluate(() => !('axe' in globalThis))) await page.evaluate(AXE);
  const found = [];
  // A theme changes nothing but colours, so the second needs only the rules that read them.
  for (const [colorScheme, only] of [['dark'], ['light', ['color-contrast', 'link-in-text-block']]]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction((scheme) => {
      const isLight = Number(getComputedStyle(document.body).color.match(/\d+/)[0]) < 128;
      const isFading = document.getAnimations().some((each) => each instanceof CSSTransition);
      return isLight === (scheme === 'light') && !isFading;
    }, colorScheme);
    const violations = await page.evaluate(findViolations, [{ include: within, exclude: PROGRAM_OUTPUT }, only]);
    found.push(...violations.map((violation) => `[${colorScheme}] ${violation}`));
  }
  return found;
}

/** Fails on any serious or critical violation, in either theme. It leaves the page in the light one. */
export async function expectAccessible(page, within) {
  const violations = await violationsOn(page, within);
  if (violations.length > 0) throw new Error(`axe found:\n${violations.join('\n\n')}`);
}
