export { AgentList } from './agent-list';
export { InstallHelp } from './install-help';
