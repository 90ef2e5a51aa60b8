import type { Command } from '../commands';
import { focusHome } from '../kit';
import { selectAfter } from '../navigation';
import { sessionsNeedingYou, sessionsOnShow, workspace } from '../workspace';

export const SIDEBAR_ID = 'sidebar';

/** The terminal keeps Tab for the agent, so the keyboard needs another way out of it. */
function switchFocus(): void {
  const sidebar = document.getElementById(SIDEBAR_ID);
  if (!sidebar || sidebar.contains(document.activeElement)) return focusHome();
  (sidebar.querySelector<HTMLElement>('button[aria-current=true]') ?? sidebar.querySelector('button'))?.focus();
}

const move = (id: 'next' | 'previous' | 'nextWaiting' | 'sidebar', letter: string, run: () => void): Command => ({
  id: `navigation.${id}`,
  title: `navigation.${id}`,
  group: 'group.navigation',
  shortcut: { chord: 'app', letter },
  run,
});

export const sidebarCommands = [
  move('next', 'J', () => selectAfter(sessionsOnShow(workspace()))),
  move('previous', 'K', () => selectAfter(sessionsOnShow(workspace()).reverse())),
  move('nextWaiting', 'U', () => selectAfter(sessionsNeedingYou(workspace()))),
  move('sidebar', 'B', switchFocus),
];
