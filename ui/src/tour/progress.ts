import { Compass } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '../commands';
import { call, reportUnlessDisconnected } from '../connection';
import { focusHome } from '../kit';
import { showPage } from '../navigation';
import { workspace } from '../workspace';

/** `replays` counts the times that it was asked for, and is 0 while it shows by itself or not at all. */
export const useTour = create(() => ({ step: 0, replays: 0, isDismissed: false }));

export const goToStep = (step: number) => useTour.setState({ step });

/** The host remembers, so no other window shows it again. */
export function endTour(): void {
  useTour.setState({ step: 0, replays: 0, isDismissed: true });
  focusHome();
  if (workspace().preferences['tour.show'])
    call('settings.set', { key: 'tour.show', value: false }).catch(reportUnlessDisconnected);
}

export const replayTour: Command = {
  id: 'window.tour',
  title: 'tour.replay',
  group: 'group.window',
  icon: Compass,
  run: () => {
    showPage(null);
    useTour.setState(({ replays }) => ({ step: 0, replays: replays + 1 }));
  },
};
