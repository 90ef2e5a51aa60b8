import type { TerminalSize } from '@belay/sdk';
import { workspace } from '../workspace';
import { Surface } from './surface';
import styles from './terminal-view.module.css';

let ruler: HTMLElement | null = null;

/** Unseen, it covers its parent: the place where a new session's terminal will be. */
export function TerminalRuler() {
  return <div className={styles.ruler} ref={(element) => void (ruler = element)} />;
}

/** The size to start a program at, so that its first frame already fits. */
export function paneSize(): TerminalSize | undefined {
  if (!ruler) return undefined;
  const surface = new Surface(ruler, workspace().preferences);
  const { room } = surface;
  surface.dispose();
  return room;
}
