export { chipsOf, STATE_CHIPS, type StateChip } from './card-filter';
export { blockOf, checkoutAround, checkoutAt, checkoutsOf, placeOf, placesOf } from './checkouts';
export { depthAmong, openerBeside } from './family';
export {
  clearFilter,
  isFiltering,
  passingNow,
  setQuery,
  toggleChip,
  useCardFilter,
  useIsFiltering,
  usePassingIds,
} from './filter-store';
export { shortenHome } from './paths';
export { isInOpenProject, originOf, projectAt } from './projects';
export {
  isClosed,
  isOnShow,
  needsYou,
  openSessionsOf,
  sessionsFiledIn,
  sessionsNeedingYou,
  sessionsOf,
  sessionsOnShow,
  unfiledSessionsOf,
  type WorkspaceState,
} from './state';
export {
  followWorkspace,
  isAgent,
  onWorkspaceChange,
  providerOf,
  takesPrompts,
  useCheckout,
  useProvider,
  useProviderName,
  useSession,
  useShortPath,
  useWorkspace,
  useWorkspaceLoaded,
  workspace,
} from './store';
