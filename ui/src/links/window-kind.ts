import { APP_WINDOW_PARAMETER, MACHINE_PARAMETER, TUNNEL_PARAMETER } from '@belay/sdk';
import { linkParameter } from './link-parameter';

const appWindow = linkParameter(APP_WINDOW_PARAMETER);
const tunnel = linkParameter(TUNNEL_PARAMETER);

/** Whether the page runs in Belay's own browser profile, which has none of the user's logins. */
export const isAppWindow = () => appWindow.getState() !== null;

/** The machine that `belay ssh` has reached. Null for this one. */
export const useMachine = linkParameter(MACHINE_PARAMETER);
export const tunnelId = () => tunnel.getState();
