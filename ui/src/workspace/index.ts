export { checkoutAround, checkoutAt, checkoutsOf, placeOf, placesOf } from './checkouts';
export { depthAmong } from './family';
export {
  isClosed,
  needsYou,
  openSessionsOf,
  sessionsNeedingYou,
  sessionsOf,
  sessionsOnShow,
  type WorkspaceState,
} from './state';
export {
  followWorkspace,
  isAgent,
  onWorkspaceChange,
  providerOf,
  useCheckout,
  useProvider,
  useSession,
  useShortPath,
  useWorkspace,
  useWorkspaceLoaded,
  workspace,
} from './store';
export { shortenHome } from './paths';
