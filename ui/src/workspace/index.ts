export { isClosed, needsYou, sessionsNeedingYou, sessionsOf, sessionsOnShow, type WorkspaceState } from './state';
export {
  followWorkspace,
  onWorkspaceChange,
  useProvider,
  useSession,
  useWorkspace,
  useWorkspaceLoaded,
  workspace,
} from './store';
export { shortenHome } from './paths';
