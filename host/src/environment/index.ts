export { without } from './inherited';
export { LoginShell, PROBE_PREFIX } from './login-shell';
export { UserEnvironment, type EnvironmentReading } from './user-environment';
