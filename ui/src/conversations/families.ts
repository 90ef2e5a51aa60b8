import type { Session } from '@belay/sdk';

/** Sessions that came from one another by editing a prompt. Every list here is oldest first. */

const versionAt = ({ family }: Session, turn: number) => family?.edits.find((edit) => edit.turn === turn)?.version;

const editsBefore = ({ family }: Session, turn: number) =>
  (family?.edits ?? []).flatMap((edit) => (edit.turn < turn ? edit.version : [])).join();

export const relativesOf = ({ family }: Session, sessions: Iterable<Session>): Session[] =>
  family ? [...sessions].filter((each) => each.family?.id === family.id) : [];

/** One session for each version of a prompt, the original first. `session` stands for its own. */
export function versionsOf(session: Session, turn: number, relatives: Session[]): Session[] {
  const peers = relatives.filter((each) => editsBefore(each, turn) === editsBefore(session, turn));
  const versions = [...new Set([undefined, ...peers.map((each) => versionAt(each, turn))])];
  return versions.flatMap((version) =>
    version === versionAt(session, turn) ? session : (peers.find((each) => versionAt(each, turn) === version) ?? []),
  );
}

/** The one that the sidebar shows for its family. */
export function leadOf(members: Session[], openId: string | undefined): Session | undefined {
  const inState = (...states: Session['state'][]) => members.findLast(({ state }) => states.includes(state));
  const open = members.find(({ id }) => id === openId);
  return open ?? inState('waiting') ?? inState('busy') ?? inState('starting', 'ready') ?? members.at(-1);
}
