export { openLink, routeLinks } from './open-link';
export { isAppWindow, tunnelId, useMachine } from './window-kind';
