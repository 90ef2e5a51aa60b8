import { WebLinksAddon } from '@xterm/addon-web-links';
import type { Terminal } from '@xterm/xterm';
import { isMac } from '../kit';
import { openLink } from '../links';
import { t } from '../strings';

/** Makes links of web addresses and of OSC 8 text. A plain click only focuses the terminal, or goes to the program. */
export function connectLinks(xterm: Terminal): void {
  const activate = (event: MouseEvent, url: string) => {
    if ((isMac ? event.metaKey : event.ctrlKey) && /^https?:\/\//i.test(url)) openLink(url);
  };
  // The text of an OSC 8 link can say anything, so the hint shows where it leads.
  const hover = (_: MouseEvent, url: string) =>
    xterm.element?.setAttribute('title', t('terminal.linkHint', { url, key: isMac ? '⌘' : 'Ctrl' }));
  const leave = () => xterm.element?.removeAttribute('title');

  xterm.options.linkHandler = { activate, hover, leave };
  xterm.loadAddon(new WebLinksAddon(activate, { hover, leave }));
}
