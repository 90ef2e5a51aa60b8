import type { ZodType } from 'zod';

/** The value in a JSON text, or nothing where the text is missing, cut short or of another shape. */
export function parseJson<Value>(text: string | undefined, schema: ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** A payload as its schema reads it. Otherwise it throws one line for `belay explain`, which begins with `sender`. */
export function readPayload<Value>(sender: string, schema: ZodType<Value>, payload: unknown): Value {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'payload'}: ${message}`);
  throw new Error(`${sender} sent an unexpected payload (${faults.join('; ')}).`);
}

/** The first of these fields that holds text, such as the command or the file in a tool's input. */
export function textIn(input: unknown, fields: readonly string[]): string | undefined {
  const values = fields.map((field) => (input as Record<string, unknown> | null | undefined)?.[field]);
  return values.find((value): value is string => typeof value === 'string' && value.trim() !== '');
}

/** A date's text as `resetsAt`, or nothing where it is missing or no date. */
export function timeOf(date: string | null | undefined): number | undefined {
  return Date.parse(date ?? '') || undefined;
}
