import { ArrowLeftRight } from 'lucide-react';
import type { Command } from '../commands';
import { showPage } from '../navigation';

export const showErrands: Command = {
  id: 'errands.show',
  title: 'errands.title',
  group: 'group.window',
  icon: ArrowLeftRight,
  shortcut: { chord: 'app', letter: 'Z' },
  run: () => showPage('errands'),
};
