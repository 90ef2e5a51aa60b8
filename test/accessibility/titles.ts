/** Names that a user, an agent or a CLI's title could give. Each has MARK in it, by which it is found on a screen. */
const MARK = 'Zq';
export const LONG = `${MARK}${'W'.repeat(198)}`;
export const HTML = `${MARK}<img src=x onerror=alert(1)><marquee>&amp;{{name}}`;
export const RTL = `إصلاح صفحة تسجيل الدخول ${MARK} ${'في المتجر الجديد '.repeat(6)}\u202eevil`;

function findDamage([mark, within]) {
  const damage = [...document.querySelectorAll('img[src=x], marquee')].map(({ outerHTML }) => `markup: ${outerHTML}`);
  const describe = (element) => element.cloneNode().outerHTML.slice(0, 120);
  const isSpilling = (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
  for (const root of document.querySelectorAll(within)) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!data.includes(mark) || !parentElement.checkVisibility() || parentElement.closest('.xterm')) continue;
      // A title may be cut short with an ellipsis. Nothing else around it may be too narrow for what it holds.
      for (let box = parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).textOverflow !== 'ellipsis' && isSpilling(box))
          damage.push(`spills: ${describe(box)}`);
      }
    }
  }
  return [...new Set(damage)];
}

/** Where one of those names has become markup, or has pushed the layout out of shape. */
export const damageOn = (page, within) => page.evaluate(findDamage, [MARK, within]);
