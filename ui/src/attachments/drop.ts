import type { Terminal } from '@xterm/xterm';
import { attach } from './attach';
import styles from './drop.module.css';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') === true;

export function acceptDrops(xterm: Terminal, session: string): void {
  const { element } = xterm;
  if (!element) return;
  const highlight = (isOver: boolean) => element.classList.toggle(styles.target ?? '', isOver);
  element.addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  element.addEventListener('dragleave', () => highlight(false));
  element.addEventListener('drop', (event) => {
    highlight(false);
    if (!carriesFiles(event)) return;
    event.preventDefault();
    attach(session, event.dataTransfer?.files ?? []);
    xterm.focus();
  });
}

/** A browser would show a file that is dropped beside a terminal in place of the window. */
export function refuseStrayDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.defaultPrevented || !event.dataTransfer || !carriesFiles(event)) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'none';
  });
}
