import { inject, singleton } from 'tsyringe';
import type { Handlers } from '../operations';
import { Address } from './address';
import { Tokens } from './tokens';

@singleton()
export class AccessOperations {
  constructor(
    @inject(Tokens) private readonly tokens: Tokens,
    @inject(Address) private readonly address: Address,
  ) {}

  readonly handlers = {
    // A fragment is never sent to a server, so the code reaches no log.
    'access.link': () => ({ url: `${this.address.url}/#code=${this.tokens.issueCode()}` }),
    'access.redeem': ({ code }) => ({ token: this.tokens.redeem(code) }),
  } satisfies Handlers;
}
