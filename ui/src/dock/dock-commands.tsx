import type { Session } from '@belay/sdk';
import { PanelRight } from 'lucide-react';
import { CommandIconButton } from '../commands';
import { closeDock, dockCommand, LEAST_WIDTH, useDock } from './tabs';

const toggleDock = dockCommand({
  id: 'dock.toggle',
  title: 'dock.toggle',
  icon: PanelRight,
  shortcut: { chord: 'app', letter: 'D' },
  run: () => (useDock.getState().open ? closeDock() : useDock.setState({ open: true })),
});

const RESIZE_STEP = 120;

const resizeDock = (name: 'widen' | 'narrow', change: number) =>
  dockCommand({
    id: `dock.${name}`,
    title: `dock.${name}`,
    when: () => useDock.getState().open,
    run: () =>
      useDock.setState(({ width }) => ({ width: Math.max(LEAST_WIDTH, Math.min(width + change, innerWidth)) })),
  });

export const dockCommands = [toggleDock, resizeDock('widen', RESIZE_STEP), resizeDock('narrow', -RESIZE_STEP)];

export function DockButton({ session }: { session: Session }) {
  return <CommandIconButton command={toggleDock} target={{ session }} />;
}
