import { BelayError } from '@belay/sdk';

/** For what only the owner may do. `what` follows "cannot". */
export function refusalToSession(what: string): BelayError {
  return new BelayError('forbidden', `A session's token cannot ${what}. A person in a shell card can add --owner.`);
}
