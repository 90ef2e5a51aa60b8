export { Answered } from './answered';
export { call, reportUnlessDisconnected } from './call';
export { ConnectionGate } from './connection-gate';
export { isDevice, isPhone, useIsPhone } from './device';
export { ReconnectBanner } from './reconnect-banner';
export { startConnection } from './sign-in';
export { socket, useConnected } from './socket';
export { onOutdated, useRevision } from './topics';
export { useQuery } from './use-query';
