export { installLauncher, launcherFiles, launcherName, removeLauncher } from './launcher';
