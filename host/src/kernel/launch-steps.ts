import { messageOf, type Environment, type Launch, type LaunchRequest } from '@belay/sdk';
import type { Hooks } from './hooks';

/** The steps that amend a provider's launch. One that fails leaves it as it was, and the CLI asks as it would anywhere. */

const withNotice = (launch: Launch, notice: string): Launch => ({
  ...launch,
  notices: [...(launch.notices ?? []), notice],
});

/** `defaultEnv` is given only for a launch in a profile. */
export async function carryToProfile(
  { profile }: Hooks,
  id: string,
  launch: Launch,
  request: LaunchRequest,
  defaultEnv: Environment | undefined,
): Promise<Launch> {
  if (!defaultEnv) return launch;
  try {
    return (await profile.carry.get(id)?.promise(launch, request, defaultEnv)) ?? launch;
  } catch (error) {
    return withNotice(launch, `Some of your settings were not carried to this profile. ${messageOf(error)}`);
  }
}

/** Carries to a worktree only what the user answered for the main checkout. */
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
    return withNotice(launch, `Your trust in ${mainCheckout} was not carried to this worktree. ${messageOf(error)}`);
  }
}
