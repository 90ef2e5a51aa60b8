export { hasAttention, onAttentionChange, useAttention } from './attention';
export { EndedBar } from './ended-bar';
export { NameEditor, useIsRenaming } from './name-editor';
export {
  addSessionCommands,
  renameSession,
  resumeAll,
  resumeSession,
  sessionCommands,
  sessionMenu,
} from './session-commands';
export { StateIcon, StateWord, useProviderLabel } from './state-mark';
export { statusOf } from './status';
export { useMarkRead } from './use-mark-read';
