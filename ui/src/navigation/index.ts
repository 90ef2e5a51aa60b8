export {
  checkoutFold,
  CLOSED_PROJECTS,
  closedListOf,
  projectFold,
  reveal,
  toggleFold,
  useFolded,
  type Fold,
} from './folds';
export {
  currentProject,
  followSelection,
  moveOffSession,
  select,
  selectedSession,
  selectAfter,
  showPage,
  useIsSelected,
  usePage,
  useSelectedSession,
} from './selection';
export type { Page } from './selection';
