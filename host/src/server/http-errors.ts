import { BelayError, toErrorBody, type ErrorBody, type ErrorCode } from '@belay/sdk';
import type { Response } from 'express';

const STATUS_BY_CODE: Partial<Record<ErrorCode, number>> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  ambiguous: 409,
  wrong_state: 409,
  too_large: 413,
  internal: 500,
  keeper_unavailable: 503,
  storage_unavailable: 503,
};
/** A request that is well formed and cannot be carried out. */
const REFUSED = 422;

export function sendError(response: Response, error: ErrorBody): void {
  response.status(STATUS_BY_CODE[error.code] ?? REFUSED).json({ error });
}

/** Puts what express and its body parser throw into Belay's terms. */
export function describeHttpError(error: unknown): ErrorBody {
  if (error instanceof BelayError) return toErrorBody(error);
  const { status, limit = 0, message } = error as { status?: number; limit?: number; message?: string };
  if (status === 413)
    return { code: 'too_large', message: `The request is larger than ${limit / 1024 / 1024} MB. Send less at a time.` };
  if (status && status < 500)
    return { code: 'invalid_input', message: `The request cannot be read (${message}). Send a JSON object.` };
  return toErrorBody(error);
}
