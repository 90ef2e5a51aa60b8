import type { PaneTree } from '@belay/sdk';
import { create } from 'zustand';
import { toast } from '../kit';
import { arrangement, swapPanes } from '../navigation';
import { arrange, refusalOf } from './arranging';
import { placePanes, WHOLE_STAGE, type Box, type Side } from './geometry';
import { pointOnStage } from './room';
import { withPaneBeside } from './splitting';
import { visibilityNow } from './visibility';

/** A drop within this part of a pane from its edge splits the pane. Further in, the card takes the pane over. */
const EDGE = 0.28;

/** What letting go would do. */
export interface Drop {
  session: string;
  side?: Side;
  panes: PaneTree;
  /** Where the session would be. */
  box: Box;
  refusal?: string;
}

export const useCardDrag = create<{ isDragging: boolean; drop?: Drop }>(() => ({ isDragging: false }));

let following: AbortController | undefined;

function dropAt(session: string, pointer: PointerEvent): Drop | undefined {
  const point = pointOnStage(pointer);
  const { panes: now, id, page } = arrangement();
  if (!point || page) return undefined;
  const isAlone = visibilityNow() !== 'all';
  for (const { id: target, box } of isAlone ? [{ id, box: WHOLE_STAGE }] : placePanes(now)) {
    const [x, y] = [(point.left - box.left) / box.width, (point.top - box.top) / box.height];
    const distances = { left: x, right: 1 - x, up: y, down: 1 - y };
    const nearest = (Object.keys(distances) as Side[]).reduce((a, b) => (distances[b] < distances[a] ? b : a));
    if (distances[nearest] < 0) continue;
    if (distances[nearest] > EDGE || target === null || target === session)
      return { session, panes: swapPanes(now, target, session), box };
    const panes = withPaneBeside(now, target, nearest, session);
    const place = placePanes(panes).find((each) => each.id === session)?.box ?? box;
    return { session, side: nearest, panes, box: place, refusal: refusalOf(panes) };
  }
  return undefined;
}

/** For whoever drags a card: from now on the stage follows the pointer, and shows where the card would land. */
export function beginCardDrag(session: string): void {
  cancelCardDrag();
  following = new AbortController();
  const follow = (event: PointerEvent) => useCardDrag.setState({ drop: dropAt(session, event) });
  addEventListener('pointermove', follow, { capture: true, signal: following.signal });
  useCardDrag.setState({ isDragging: true });
}

export function cancelCardDrag(): void {
  following?.abort();
  useCardDrag.setState({ isDragging: false, drop: undefined });
}

/** Whether the card was let go over the stage, which has then dealt with it. */
export function endCardDrag(): boolean {
  const { drop } = useCardDrag.getState();
  cancelCardDrag();
  if (drop?.refusal) toast(drop.refusal);
  else if (drop) arrange(drop.panes, drop.session);
  return drop !== undefined;
}
