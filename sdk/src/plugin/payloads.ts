import type { ZodType } from 'zod';
import type { QuotaReading } from './quota';
import type { HttpResponse } from './services';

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

/** For `readWithToken`: what an answer other than 200 means. One that tells nothing of the account throws. */
export function refusalIn({ status, headers }: HttpResponse): QuotaReading | undefined {
  if (status === 200) return undefined;
  if (status === 429)
    return { throttled: true, retryAfterSeconds: Math.max(0, Number(headers['retry-after'])) || undefined };
  if (status !== 401 && status !== 403) throw new Error(`The provider answered with status ${status}.`);
  return { absent: 'The provider refused the saved token. The CLI renews that when it next runs.' };
}
