import { messageOf, type Launch, type LaunchRequest } from '@belay/sdk';
import type { Hooks } from './hooks';

/**
 * The trust step of a launch. It carries to a worktree only what the user answered for the main checkout. In every
 * other case, its own failure included, the CLI asks as it would anywhere.
 */
export async function carryTrust(
  { trust }: Hooks,
  id: string,
  launch: Launch,
  request: LaunchRequest,
): Promise<Launch> {
  const { mainCheckout } = request;
  try {
    if (!mainCheckout || !(await trust.isTrusted.get(id)?.promise(mainCheckout, request))) return launch;
    return (await trust.carry.get(id)?.promise(launch, request)) ?? launch;
  } catch (error) {
    const notice = `Your trust in ${mainCheckout} was not carried to this worktree. ${messageOf(error)}`;
    return { ...launch, notices: [...(launch.notices ?? []), notice] };
  }
}
