const MOST_COUNTED = 9;

/** A tab's icon is drawn outside the page, where its colour tokens do not reach. */
function iconFor(count: number): string {
  const [text, size] = count > MOST_COUNTED ? [`${MOST_COUNTED}+`, 21] : [count, 26];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
    <rect width="32" height="32" rx="8" fill="#f0b24b"/>
    <text x="16" y="16" dy=".36em" text-anchor="middle" fill="#1d1f25" style="font: bold ${size}px sans-serif">${text}</text>
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * Puts a number in place of the tab's icon, since a pinned tab shows no title, and on the icon of the installed app.
 * Zero brings the plain icon back.
 */
export function showCountInIcon(count: number): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', count > 0 ? iconFor(count) : '/favicon.svg');
  // Not every browser has badges, and some refuse them until notifications are allowed.
  if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
}
