/** Another language's words for a part of the English catalogue. A missing key fails the build. */
export type Translation<English> = Record<keyof English, string>;

/** The same for a language with one form for every number, which therefore has no `_one` keys. */
export type TranslationWithoutPlurals<English> = Record<Exclude<keyof English, `${string}_one`>, string>;
