const letters = (text: string) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

/** Two characters that stand for a name: those that start its first and last words, or its only word's first two. */
export function initialsOf(name: string): string {
  const [first = name, ...rest] = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const last = rest.at(-1);
  return (last ? [letters(first)[0], letters(last)[0]] : letters(first).slice(0, 2)).join('');
}
