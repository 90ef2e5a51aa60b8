import { ArrowLeft } from 'lucide-react';
import { isInTerminal, type Command } from '../commands';
import { focusHome } from '../kit';
import { arrangement, showPage } from '../navigation';

/** After the terminal: the focused pane's header and bars, the dock, the footer, the messages and the sidebar. */
const PARTS = [
  'main [role=group][aria-current=true]',
  'aside',
  'footer:not(main *, aside *, nav *)',
  '[role=region] > ol',
  'nav:not(main *, aside *)',
];
const CONTROL = ':is(button:enabled, a[href], input:enabled, select:enabled):not([tabindex="-1"])';

/** The terminal keeps Tab for the agent, so this is how the keyboard reaches every control around it. */
function focusNextPart(): void {
  const parts = PARTS.flatMap((selector) => document.querySelector(selector) ?? []);
  const at = isInTerminal() ? -1 : parts.findIndex((part) => part.contains(document.activeElement));
  const controls = parts.slice(at + 1).flatMap((part) => [...part.querySelectorAll<HTMLElement>(CONTROL)]);
  const next = controls.find((control) => control.checkVisibility({ visibilityProperty: true }));
  if (next) next.focus();
  else if (arrangement().page) document.querySelector<HTMLElement>(`main ${CONTROL}`)?.focus();
  else focusHome();
}

export const windowCommands: Command[] = [
  {
    id: 'window.nextPart',
    title: 'window.nextPart',
    group: 'group.navigation',
    shortcut: { chord: 'app', letter: 'V' },
    run: focusNextPart,
  },
  {
    id: 'window.leavePage',
    title: 'window.leavePage',
    group: 'group.navigation',
    icon: ArrowLeft,
    when: () => arrangement().page !== null,
    run: () => showPage(null),
  },
];
