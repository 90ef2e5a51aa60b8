export const MAX_ATTACHMENT_BYTES = 100 * 1024 * 1024;

/** As base64, a piece of this size still fits one request. */
export const ATTACHMENT_PIECE_BYTES = 512 * 1024;
