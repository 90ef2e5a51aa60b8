import type { Session } from '@belay/sdk';
import { file, isPicked, peersOf, pickedSessions, placeBeside, type Side } from '../filing';
import { blockOf, placeOf, workspace } from '../workspace';

/** Where in the sidebar a card can be let go. */
export interface Spot {
  kind: 'card' | 'folder' | 'project';
  id: string;
}

export interface Drop {
  /** Of the card that it is let go on. */
  side?: Side;
  run: () => Promise<unknown>;
}

/** A selected card takes the others with it into a folder, or out. */
const carriedWith = (moved: Session) => (isPicked(moved.id) ? pickedSessions() : [moved]);

function dropOnCard(moved: Session, target: Session): Drop | undefined {
  if (blockOf(moved) === blockOf(target)) {
    const peers = peersOf(moved);
    const [from, to] = [peers.indexOf(moved), peers.indexOf(target)];
    const side = from < to ? 'after' : 'before';
    return to < 0 || to === from ? undefined : { side, run: () => placeBeside(moved, side, target) };
  }
  const canStandThere =
    (target.filedIn !== null || placeOf(target) === placeOf(moved)) && moved.pinned === target.pinned;
  const run = () => Promise.all([file(carriedWith(moved), target.filedIn), placeBeside(moved, 'before', target)]);
  return canStandThere ? { side: 'before', run } : undefined;
}

/** What letting a card go there would do, if anything. No drag takes a session to another checkout. */
export function dropOf(movedId: string, { kind, id }: Spot): Drop | undefined {
  const { sessions } = workspace();
  const moved = sessions.get(movedId);
  if (!moved) return undefined;
  if (kind === 'card') {
    const target = sessions.get(id);
    return target && dropOnCard(moved, target);
  }
  const folder = kind === 'folder' ? id : null;
  const changes = moved.filedIn !== folder && (kind === 'folder' || id === moved.project);
  return changes ? { run: () => file(carriedWith(moved), folder) } : undefined;
}
