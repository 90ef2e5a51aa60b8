import type { Session, Workspace } from '@belay/sdk';

type WithProjects = Pick<Workspace, 'projects'>;

export const projectAt = ({ projects }: WithProjects, path: string | null | undefined) =>
  projects.find((project) => project.path === path);

export const isInOpenProject = (state: WithProjects, { project }: Session) => projectAt(state, project)?.open === true;

/** A session's project and branch, for where it is listed apart from them. */
export const originOf = (state: WithProjects, { project, branch }: Session) =>
  [projectAt(state, project)?.name, branch].filter(Boolean).join(' · ');
