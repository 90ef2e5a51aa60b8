import type { RaceEntry, Session } from '@belay/sdk';
import { commandsOn } from '../commands';
import { workspace, type WorkspaceState } from '../workspace';

export type Contender = Session & { race: RaceEntry };

export const isIn = (session: Session): session is Contender => session.race?.out === false;

/** Who is still in a session's race, itself included. Nobody, once that race is decided or the session is out. */
export function fieldOf({ sessions }: WorkspaceState, session: Session): Contender[] {
  if (!isIn(session)) return [];
  const field = [...sessions.values()].filter(isIn).filter(({ race }) => race.id === session.race.id);
  return field.length > 1 ? field : [];
}

/** For a session whose race is undecided. */
export const contenderCommand = commandsOn('group.sessions', ({ session }) =>
  session ? fieldOf(workspace(), session).find(({ id }) => id === session.id) : undefined,
);
