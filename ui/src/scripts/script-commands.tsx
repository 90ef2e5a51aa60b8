import type { Checkout } from '@belay/sdk';
import { Play, ScrollText } from 'lucide-react';
import { checkoutCommand } from '../commands';
import { call } from '../connection';
import { showDialog } from '../kit';
import { select } from '../navigation';
import { paneSize } from '../terminal';
import { ScriptsDialog } from './scripts-dialog';

const show = (checkout: Checkout) => showDialog(<ScriptsDialog checkout={checkout} />);

export const showScripts = checkoutCommand({
  id: 'scripts.show',
  title: 'scripts.command',
  icon: ScrollText,
  when: ({ problem }) => !problem,
  run: show,
});

/** With nothing to run, it shows where to write that. */
export const runScript = checkoutCommand({
  id: 'scripts.run',
  title: 'scripts.runCommand',
  icon: Play,
  shortcut: { chord: 'app', letter: 'E' },
  when: ({ problem }) => !problem,
  run: async (checkout) => {
    const { path } = checkout;
    if (!(await call('scripts.list', { path })).run.script) return show(checkout);
    select(await call('scripts.run', { path, size: paneSize() }));
  },
});
