export const code = (text) => `\`${text}\``;

/** A declaration's own words: what stands between backticks is code, and nothing else is markup. */
export const prose = (text = '') =>
  text.replace(/`[^`]*`|[\\*<[]/g, (found) => (found.length > 1 ? found : `\\${found}`)).replace(/\s*\n\s*/g, ' ');

/** Joins the parts that are there, each as a sentence. */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .map((part) => (/[.?]$/.test(part) ? part : `${part}.`))
    .join(' ');

export const paragraphs = (...parts) => parts.flat().filter(Boolean).join('\n\n');

export function table(heading, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heading, heading.map(() => '-'), ...rows].map(line).join('\n');
}

/** A link to a heading of the same page. */
export const linkTo = (heading, text = heading) =>
  `[${text}](#${heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')})`;

/** Keeps the order in which each key first appears. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
