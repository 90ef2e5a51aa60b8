/** In the fragment of a link that `belay ssh` makes: the name of the machine, and the id of the tunnel to it. */
export const MACHINE_PARAMETER = 'machine';
export const TUNNEL_PARAMETER = 'tunnel';

const LOOPBACK = /^(localhost|.+\.localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])$/;

/** The port, if the address means the machine that printed it. */
export function loopbackPortOf({ hostname, port, protocol }: URL): number | undefined {
  return LOOPBACK.test(hostname) ? Number(port || (protocol === 'https:' ? 443 : 80)) : undefined;
}
