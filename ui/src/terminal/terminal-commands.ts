import { ClipboardPaste, Copy, Maximize2, Search, TextSelect } from 'lucide-react';
import { commandsOn } from '../commands';
import { copyText, isMac } from '../kit';
import { pasteFromClipboard } from './clipboard';
import type { SessionTerminal } from './session-terminal';

/** The terminals on screen, by session. */
export const shownTerminals = new Map<string, SessionTerminal>();

/** As if it were typed there. */
export const typeInTerminal = (session: string, text: string) => shownTerminals.get(session)?.xterm.input(text);

const terminalCommand = commandsOn('group.terminal', ({ session }) => session && shownTerminals.get(session.id));

export const findInTerminal = terminalCommand({
  id: 'terminal.find',
  title: 'terminal.find',
  icon: Search,
  shortcut: { chord: 'edit', letter: 'F' },
  run: (terminal) => terminal.openSearch(),
});

const copySelection = terminalCommand({
  id: 'terminal.copy',
  title: 'terminal.copy',
  icon: Copy,
  shortcut: { chord: 'edit', letter: 'C', native: isMac },
  when: ({ xterm }) => xterm.hasSelection(),
  run: ({ xterm }) => copyText(xterm.getSelection()),
});

const pasteClipboard = terminalCommand({
  id: 'terminal.paste',
  title: 'terminal.paste',
  icon: ClipboardPaste,
  // The browser's own paste needs no permission.
  shortcut: { chord: 'edit', letter: 'V', native: true },
  when: ({ status }) => status.getState().phase === 'live',
  run: ({ xterm, session }) => pasteFromClipboard(xterm, session),
});

const selectAll = terminalCommand({
  id: 'terminal.selectAll',
  title: 'terminal.selectAll',
  icon: TextSelect,
  run: ({ xterm }) => xterm.selectAll(),
});

export const takeSize = terminalCommand({
  id: 'terminal.takeSize',
  title: 'terminal.takeSize',
  icon: Maximize2,
  when: ({ status }) => status.getState().phase === 'live' && !status.getState().held,
  run: (terminal) => terminal.takeSize(),
});

export const TERMINAL_MENU = [
  [copySelection, pasteClipboard, selectAll],
  [findInTerminal, takeSize],
];
export const terminalCommands = TERMINAL_MENU.flat();
