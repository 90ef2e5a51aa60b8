export { AgentList } from './agent-list';
export { InstallHelp } from './install-help';
export { ChoiceFields, SkipPermissionsField, type Choices } from './option-fields';
export { addPreset } from './preset-list';
export { ProvidersPage, showProviders } from './providers-page';
export { recheckProviders } from './recheck-button';
export { installedFirst, standingOf } from './standing';
