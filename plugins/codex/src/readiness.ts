import { unwrapped, type ReadinessRung, type Screen, type Verdict } from '@belay/sdk';
import { composerOf, type Composer } from './composer';
import { readDialog } from './dialogs';

/** The line over the composer while the model thinks or a tool runs. A narrow terminal cuts its end off. */
const WORKING = /^[•◦] .*\((\d+[hms] )+•/;
const QUEUED = /^• (Queued follow-up inputs|Messages to be submitted)/;

/** While a reply streams, the hint moves to the footer. */
const isBusy = ({ lastEntry, footer }: Composer) =>
  WORKING.test(lastEntry) || QUEUED.test(lastEntry) || unwrapped(footer).includes('esc to interrupt');

function read(screen: Screen): Verdict | undefined {
  const composer = composerOf(screen);
  if (!composer) {
    const dialog = readDialog(screen.rows);
    return dialog && { state: 'waiting', ...dialog };
  }
  if (isBusy(composer)) return { state: 'busy', draft: composer.draft };
  // 0.177.3 draws the composer before it asks its start-up questions.
  return { state: 'ready', draft: composer.draft, tentative: true };
}

export const readiness: ReadinessRung = {
  read,

  // In 0.177.3, a report with an id is about a start-up question, and the trust question passes for a permission.
  status({ state, kind, id }, usual) {
    if (!id?.startsWith('startup/')) return usual;
    if (state !== 'blocked') return { state: 'clear' };
    if (id === 'startup/trust') return { state: 'waiting', kind: 'trust' };
    return { state: 'waiting', kind: kind === 'permission' ? 'permission' : 'question' };
  },
};
