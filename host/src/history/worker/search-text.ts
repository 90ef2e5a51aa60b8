import { oneLine } from '../../base';

/** How text is made comparable, for the index and for a query alike. */

/** Scripts that put no space between words, or glue particles on, and emoji. Each character counts as a word. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{So}]\p{M}*/gu;
/** Marks that people leave out when they type: accents, the vowel points of Hebrew and Arabic, and emoji styles. */
const OPTIONAL_MARKS = /(?=\p{M})[\p{scx=Latin}\p{scx=Greek}\p{scx=Hebrew}\p{scx=Arabic}\p{Variation_Selector}]/gu;
const WORD = /[\p{L}\p{N}\p{M}\p{Co}\p{So}]+/gu;
const NOT_ASCII = /\P{ASCII}/u;
/** A shorter start would match much of the index. */
const SHORTEST_PREFIX = 3;
const MAX_TERMS = 16;
const SNIPPET = { before: 50, length: 180 };

function folded(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKD').toLowerCase().replace(OPTIONAL_MARKS, '').replaceAll('ς', 'σ').normalize('NFC');
}

export const indexable = (text: string): string =>
  NOT_ASCII.test(text) ? folded(text).replace(UNSPACED, ' $& ') : text;

/** Words that must follow one another. */
export interface Term {
  words: string[];
  /** The last word may go on. */
  isPrefix: boolean;
}

/** Only a pair of double quotes means anything in a query. All other punctuation, and AND or NEAR, is plain text. */
export function termsOf(query: string): Term[] {
  const terms = [...query.matchAll(/"([^"]*)"|[^\s"]+/g)].map(([whole, quoted]) => {
    const words = indexable(whole).toLowerCase().match(WORD) ?? [];
    return { words, isPrefix: quoted === undefined && Array.from(words.at(-1) ?? '').length >= SHORTEST_PREFIX };
  });
  return terms.filter(({ words }) => words.length > 0).slice(0, MAX_TERMS);
}

/** In FTS5's query language. A word holds no quote. */
export const phraseOf = ({ words, isPrefix }: Term): string => `"${words.join(' ')}"${isPrefix ? ' *' : ''}`;

/** Where a term lies in a folded text: at the start of a word if it can. */
function find(text: string, { words }: Term): RegExpExecArray | null {
  const pattern = words.join('[^\\p{L}\\p{N}]*');
  return new RegExp(`(?<![a-z0-9])${pattern}`, 'u').exec(text) ?? new RegExp(pattern, 'u').exec(text);
}

export const holdsAll = (text: string, terms: Term[]): boolean => terms.every((term) => find(folded(text), term));

/** The place in a text that has become `place` by folding, which can change lengths. */
function unfolded(text: string, place: number): number {
  if (folded(text.slice(0, place)).length === place && !/^\p{M}/u.test(text.slice(place))) return place;
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (folded(text.slice(0, middle)).length <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

function cut(text: string, from: number): string {
  const part = text.slice(from, from + SNIPPET.length).replace(/\p{Cs}/gu, ' ');
  return `${from > 0 ? '…' : ''}${part}${from + SNIPPET.length < text.length ? '…' : ''}`;
}

export const startOf = (text: string): string => cut(oneLine(text.slice(0, 2 * SNIPPET.length)), 0);

/** The words around a term's first match in these texts, and where in them the match is. */
export function snippetOf(texts: string[], term: Term): { snippet: string; start: number; end: number } | undefined {
  for (const text of texts.map(oneLine)) {
    const match = find(folded(text), term);
    if (!match) continue;
    const [start, end] = [unfolded(text, match.index), unfolded(text, match.index + match[0].length)];
    const earliest = Math.max(0, start - SNIPPET.before);
    const from = earliest && earliest + text.slice(earliest, start).indexOf(' ') + 1;
    const shift = (from > 0 ? 1 : 0) - from;
    return { snippet: cut(text, from), start: start + shift, end: Math.min(end, from + SNIPPET.length) + shift };
  }
  return undefined;
}
