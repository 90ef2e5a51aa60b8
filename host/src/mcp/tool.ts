import { BelayError } from '@belay/sdk';
import { z } from 'zod';
import { describeIssues } from '../base';
import type { Cli } from '../cli';

export interface ToolContext {
  cli: Cli;
  /** The caller's session; undefined for the owner. */
  self: string | undefined;
  /** Aborted when the client cancels the call. */
  signal: AbortSignal;
  /** Runs once the result has been written to the client, and never if the call is cancelled first. */
  afterReply: (act: () => Promise<void>) => void;
}

export interface Tool {
  input: z.ZodObject;
  readOnly: boolean;
  call(input: unknown, context: ToolContext): Promise<unknown>;
}

export function tool<Input extends z.ZodObject>(
  input: Input,
  run: (input: z.output<Input>, context: ToolContext) => Promise<unknown>,
  { readOnly = false } = {},
): Tool {
  return {
    input,
    readOnly,
    call(given, context) {
      const parsed = input.safeParse(given ?? {});
      if (!parsed.success) throw new BelayError('invalid_input', `Bad input: ${describeIssues(parsed.error)}.`);
      return run(parsed.data, context);
    },
  };
}

/** The session that a call names, else the caller's own. */
export function namedOrOwn(session: string | undefined, { self }: ToolContext): string {
  const target = session ?? self;
  if (target === undefined) throw new BelayError('invalid_input', 'You are not in a session. Name the session.');
  return target;
}

/** Some model APIs refuse a whole request over a `$schema`, or over a pattern with a Unicode class in it. */
export function jsonSchemaOf(input: z.ZodObject): { type: 'object' } {
  const schema = z.toJSONSchema(input, {
    io: 'input',
    override: ({ jsonSchema }) => void delete jsonSchema.pattern,
  });
  delete schema.$schema;
  return { ...schema, type: 'object' };
}
