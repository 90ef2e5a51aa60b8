export { Sidebar } from './sidebar';
export { sidebarCommands } from './sidebar-commands';
