import { BelayError, type ErrorBody } from '../errors';
import type { InputOf, OperationName, OutputOf } from './operations';

export type Reply = { output: unknown } | { error: ErrorBody };

/** Carries one call to the host, over HTTP or the socket. */
export type Transport = (name: OperationName, input: unknown) => Promise<Reply>;

/** Calls an operation. A refusal rejects with a `BelayError`. */
export type Client = <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;

export function createClient(transport: Transport): Client {
  return async <Name extends OperationName>(name: Name, input: InputOf<Name>) => {
    const reply = await transport(name, input);
    if ('error' in reply) throw new BelayError(reply.error.code, reply.error.message);
    return reply.output as OutputOf<Name>;
  };
}
