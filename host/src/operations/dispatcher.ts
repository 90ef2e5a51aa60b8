import {
  BelayError,
  DEVICE_OPERATIONS,
  operations,
  toErrorBody,
  type Operation,
  type OperationName,
  type Reply,
} from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { describeIssues, refusalToSession } from '../base';
import { LOG, type Log } from '../log';
import { storageTrouble } from '../store';
import type { AllHandlers, CallContext, Caller } from './handlers';

export const HANDLERS = Symbol('Handlers');

const isOperation = (name: string): name is OperationName => Object.hasOwn(operations, name);

export const tokenRequired = () =>
  new BelayError('unauthorized', 'This needs a valid token. `belay url` prints a link that signs a browser in.');

/** The one way into an operation, for HTTP and the socket alike. */
@singleton()
export class Dispatcher {
  constructor(
    @inject(HANDLERS) private readonly handlers: AllHandlers,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** Throws unless the operation exists and the caller may use it. */
  admit(name: string, caller: Caller): asserts name is OperationName {
    const access = isOperation(name) ? operations[name].access : undefined;
    if (access === 'anyone') return;
    if (caller.kind === 'anonymous') throw tokenRequired();
    if (!access)
      throw new BelayError('not_found', `There is no operation "${name}". If it is new, run \`belay restart\`.`);
    if (caller.kind === 'device' && !DEVICE_OPERATIONS.some((each) => each === name))
      throw new BelayError(
        'forbidden',
        `A paired device cannot call ${name}. Do this on the computer that runs Belay.`,
      );
    if (access === 'owner' && caller.kind === 'session') throw refusalToSession(`call ${name}`);
  }

  async call(name: string, input: unknown, context: CallContext): Promise<Reply> {
    try {
      this.admit(name, context.caller);
      const operation: Operation = operations[name];
      const parsed = operation.input.safeParse(input ?? {});
      if (!parsed.success)
        throw new BelayError('invalid_input', `Bad input to ${name}: ${describeIssues(parsed.error)}.`);
      // The input has just passed this very operation's schema.
      const output = await this.handlers[name](parsed.data as never, context);
      return { output: operation.output.parse(output) };
    } catch (thrown) {
      const error = storageTrouble(thrown) ?? thrown;
      if (!(error instanceof BelayError)) this.log.error({ err: error, operation: name }, 'an operation failed');
      return { error: toErrorBody(error) };
    }
  }
}
