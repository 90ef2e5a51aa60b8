export { AgentList } from './agent-list';
export { InstallHelp } from './install-help';
export { ChoiceFields, SkipPermissionsField, type Choices } from './option-fields';
export { ProvidersPage, showProviders } from './providers-page';
export { installedFirst, standingOf } from './standing';
