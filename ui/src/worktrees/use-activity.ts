import { checkoutsOf, sessionsOf, useWorkspace } from '../workspace';

/** Changes whenever a preview of landing or removing in a project may have become untrue. */
export function useActivity(project: string): string {
  return useWorkspace((state) =>
    JSON.stringify([checkoutsOf(state, project), sessionsOf(state, project).map((session) => session.state)]),
  );
}
