export { CLOSED_PROJECTS, closedListOf, projectFold, reveal, toggleFold, useFolded, type Fold } from './folds';
export {
  currentProject,
  followSelection,
  moveOffSession,
  select,
  selectedSession,
  selectAfter,
  useIsSelected,
  useSelectedSession,
} from './selection';
