import type { OperationName, OutputOf, ParsedInputOf } from '@belay/sdk';

/** Who holds the token. A signed-in window acts as the owner, and so does a device in what it may call. */
export type Caller =
  | { kind: 'owner' }
  | { kind: 'session'; sessionId: string }
  | { kind: 'device'; deviceId: string }
  | { kind: 'anonymous' };

export interface CallContext {
  caller: Caller;
  /** Aborted when the caller has gone. */
  signal: AbortSignal;
}

export type AllHandlers = {
  [Name in OperationName]: (
    input: ParsedInputOf<Name>,
    context: CallContext,
  ) => OutputOf<Name> | Promise<OutputOf<Name>>;
};

/** The operations of one feature. The composition root joins them, and the compiler checks that none is missing. */
export type Handlers = Partial<AllHandlers>;
