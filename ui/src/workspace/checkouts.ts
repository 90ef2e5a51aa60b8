import type { Checkout, Session, Workspace } from '@belay/sdk';

type WithCheckouts = Pick<Workspace, 'checkouts'>;

/** A project's checkouts: the main one, then the worktrees by path. */
export function checkoutsOf({ checkouts }: WithCheckouts, project: string): Checkout[] {
  return checkouts
    .filter((checkout) => checkout.project === project)
    .sort((a, b) => Number(a.linked) - Number(b.linked) || a.path.localeCompare(b.path));
}

export const checkoutAt = ({ checkouts }: WithCheckouts, path: string | null | undefined) =>
  checkouts.find((checkout) => checkout.path === path);

/** The innermost checkout that holds a folder. */
export function checkoutAround({ checkouts }: WithCheckouts, folder: string): Checkout | undefined {
  return checkouts
    .filter(({ path }) => `${folder}/`.startsWith(`${path}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

/** The folder that a session is listed under. */
export const placeOf = ({ checkout, project }: Session) => checkout ?? project;

/** What its card stands in: the id of the sidebar's folder that it is filed in, else its place. */
export const blockOf = (session: Session) => session.filedIn ?? placeOf(session);

/** A project's places in the sidebar's order: its checkouts, and any other that one of the sessions is in. */
export function placesOf(state: WithCheckouts, project: string, sessions: Session[]): string[] {
  return [...new Set([...checkoutsOf(state, project).map(({ path }) => path), ...sessions.map(placeOf)])];
}
