/** bash hands over the raw line and inserts a completion as it is, so both splitting and quoting are done here. */

interface Line {
  /** Without their quoting. The last is the one being typed, and may be empty. */
  words: string[];
  /** The quote that is still open. */
  quote: string;
}

const PIECE = /\\(.?)|'([^']*)('?)|"((?:\\.?|[^"\\])*)("?)|(\s+)|./gsu;

/** Expands nothing. */
export function splitLine(line: string): Line {
  const words: string[] = [];
  let [word, quote] = ['', ''];
  for (const [piece, escaped, single, singleEnd, double, doubleEnd, space] of line.trimStart().matchAll(PIECE)) {
    quote = singleEnd === '' ? "'" : doubleEnd === '' ? '"' : '';
    if (space) words.push(word);
    word = space ? '' : word + (escaped ?? single ?? double?.replace(/\\([$`"\\]|$)/g, '$1') ?? piece);
  }
  return { words: [...words, word], quote };
}

/** Text as it must be typed inside an open quote, or outside any. */
export function quoteFor(text: string, quote: string): string {
  if (!quote) return text.replace(/[^\w./,+%\P{ASCII}-]/gu, '\\$&');
  // Between double quotes, a backslash does not hide `!` from the history without staying itself.
  const quoted =
    quote === "'" ? text.replaceAll("'", `'\\''`) : text.replace(/[$`"\\]/g, '\\$&').replaceAll('!', '"\\!"');
  // bash closes the quote itself, unless the text already ends in one.
  return quoted.endsWith(quote) ? quoted + quote : quoted;
}
