import { registerCommands } from '../commands';
import { addPage, addSidebarButton } from '../slots';
import { addPreset } from './preset-list';
import { ProvidersPage, showProviders } from './providers-page';
import { recheckProviders } from './recheck-button';

export { AgentList } from './agent-list';
export { InstallHelp } from './install-help';
export { ChoiceFields, SkipPermissionsField, type Choices } from './option-fields';
export { showProviders } from './providers-page';
export { installedFirst, standingOf } from './standing';

export function installProviders(): void {
  addPage('providers', ProvidersPage);
  registerCommands([showProviders, recheckProviders, addPreset]);
  addSidebarButton(showProviders);
}
