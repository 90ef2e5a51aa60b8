export {
  checkoutFold,
  CLOSED_PROJECTS,
  closedListOf,
  folderFold,
  projectFold,
  reveal,
  toggleFold,
  useFolded,
  type Fold,
} from './folds';
export {
  arrangement,
  currentProject,
  dropPanes,
  followSelection,
  moveOffSession,
  select,
  selectedSession,
  selectAfter,
  sessionBesideEmptyPane,
  setPanes,
  showPage,
  useArrangement,
  useIsSelected,
  useIsShown,
  usePage,
  useSelectedSession,
  useShownSessions,
} from './selection';
export type { Page } from './selection';
export { swapPanes } from './swap-panes';
