const RIGHT_TO_LEFT =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OWN_ISOLATES = /[\u2066-\u2069]/g;

/** Fences a value that runs right to left, so that it cannot reorder the sentence that it is put in. */
export function isolate(value: unknown): string {
  const text = String(value);
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text.replace(OWN_ISOLATES, '')}\u2069` : text;
}
