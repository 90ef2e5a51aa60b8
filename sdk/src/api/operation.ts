import { z } from 'zod';

/**
 * Who may call an operation. `owner` is the owner's token or a signed-in window; `session` also admits the
 * token of a running session; `anyone` needs no token.
 */
export type Access = 'owner' | 'session' | 'anyone';

/** One thing that the host does. `POST /api/<name>`, the socket call and the typed client all come from this. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  summary: string;
  access: Access;
  input: Input;
  output: Output;
}

export function operation<Input extends z.ZodType, Output extends z.ZodType>(
  declaration: Operation<Input, Output>,
): Operation<Input, Output> {
  return declaration;
}

export const noInput = z.strictObject({});
export const noOutput = z.object({});

/** Text that can be an argument or a path. */
export const plainText = z.string().refine((text) => !text.includes('\0'), 'must not hold a NUL character');

/** An absolute path, or one that starts with `~`. */
export const folderPath = plainText.max(4096).regex(/^(\/|~(\/|$))/, 'must be an absolute path');

/** The largest request body or socket message. */
export const MAX_REQUEST_BYTES = 1024 * 1024;

/** A session's name or id. */
export const sessionReference = z.string().min(1).max(500);
export const onSession = z.strictObject({ session: sessionReference });

export const sessionName = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^\P{Cc}*$/u, 'must be one line with no control characters');

/** A value for one of a CLI's flags. */
export const optionValue = plainText.min(1).max(200).regex(/^[^-]/, 'must not start with a dash');

/** The longest prompt, in characters. */
export const MAX_PROMPT_LENGTH = 256 * 1024;
export const promptText = plainText.max(MAX_PROMPT_LENGTH).regex(/[^\s\p{Cc}]/u, 'must hold some text');
