import type { Preferences } from '@belay/sdk';
import { create } from 'zustand';
import { pixelsFor } from '../terminal';
import { useWorkspace, workspace } from '../workspace';
import { WHOLE_STAGE, type Extent } from './geometry';

/** `--header`, and the line above a pane. */
const HEADER_PX = 41;

interface Room {
  stage?: HTMLElement;
  pixels?: { width: number; height: number };
}

/** Empty while the window has no stage, as on a phone. */
export const useRoom = create<Room>(() => ({}));

/** A ref for the element that the panes divide. */
export function measureStage(stage: HTMLElement | null): (() => void) | undefined {
  if (!stage) return undefined;
  const measure = () => useRoom.setState({ stage, pixels: { width: stage.clientWidth, height: stage.clientHeight } });
  const observer = new ResizeObserver(measure);
  observer.observe(stage);
  measure();
  return () => {
    observer.disconnect();
    useRoom.setState({}, true);
  };
}

function leastOf({ pixels }: Room, preferences: Preferences): Extent {
  if (!pixels) return WHOLE_STAGE;
  const size = { cols: preferences['layouts.minColumns'], rows: preferences['layouts.minRows'] };
  const { width, height } = pixelsFor(size, preferences);
  return { width: (width + 1) / pixels.width, height: (height + HEADER_PX) / pixels.height };
}

/** The smallest pane that an agent can work in. */
export const leastPane = () => leastOf(useRoom.getState(), workspace().preferences);

export function useLeastPane(): Extent {
  const preferences = useWorkspace((state) => state.preferences);
  return leastOf(useRoom(), preferences);
}

/** Where a pointer is, in fractions of the stage. */
export function pointOnStage({ clientX, clientY }: { clientX: number; clientY: number }) {
  const stage = useRoom.getState().stage?.getBoundingClientRect();
  return stage && { left: (clientX - stage.left) / stage.width, top: (clientY - stage.top) / stage.height };
}
