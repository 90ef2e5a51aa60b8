export { isClosed, needsYou, sessionsNeedingYou, sessionsOf, sessionsOnShow, type WorkspaceState } from './state';
export {
  followWorkspace,
  isAgent,
  onWorkspaceChange,
  providerOf,
  useProvider,
  useSession,
  useShortPath,
  useWorkspace,
  useWorkspaceLoaded,
  workspace,
} from './store';
export { shortenHome } from './paths';
