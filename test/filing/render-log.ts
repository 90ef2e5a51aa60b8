/**
 * Runs in the page before React loads, where React's developer tools would. React hands it every commit, in a
 * production build too, and it notes each component in the sidebar that ran, under its card's name.
 */
function listenToReact() {
  const PERFORMED_WORK = 1;
  globalThis.rendered = [];

  function visit(fiber, place) {
    const element = fiber.stateNode instanceof Element ? fiber.stateNode : undefined;
    if (element?.matches('nav')) place = '';
    if (place === '' && element?.matches('li[aria-label]')) place = element.ariaLabel;
    if (place !== undefined && fiber.flags & PERFORMED_WORK) globalThis.rendered.push(place);
    // React keeps the very same children where it did nothing below.
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) visit(child, place);
  }

  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current),
  };
}

export const logRenders = (page) => page.addInitScript(listenToReact);

/** What the sidebar rendered during `act`: the names of the cards, and the number of components outside any. */
export async function rendersDuring(page, act) {
  await page.evaluate(() => void (globalThis.rendered = []));
  await act();
  const places = await page.evaluate(() => globalThis.rendered);
  return { cards: [...new Set(places.filter(Boolean))].sort(), outside: places.filter((each) => !each).length };
}
