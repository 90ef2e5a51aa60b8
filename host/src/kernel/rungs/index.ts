import type { Rungs } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';
import { activity } from './activity';
import { control } from './control';
import { conversation } from './conversation';
import { integration } from './integration';
import { profile } from './profile';
import { quota } from './quota';
import { sandbox } from './sandbox';
import { trust } from './trust';
import { usage } from './usage';

/** `spawn` is a waterfall and `readiness` is synchronous, so those two are wired by hand. */
export type AskedName = Exclude<keyof Rungs, 'spawn' | 'readiness'>;
export type RungOf<Name extends AskedName> = NonNullable<Rungs[Name]>;

/** In the order of the rung table's columns. */
export const ASKED_RUNGS: { [Name in AskedName]: AskedRung<RungOf<Name>> } = {
  activity,
  trust,
  usage,
  quota,
  profile,
  conversation,
  control,
  sandbox,
  integration,
};

export const ASKED_NAMES = Object.keys(ASKED_RUNGS) as AskedName[];
