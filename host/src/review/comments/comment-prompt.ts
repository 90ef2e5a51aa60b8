import type { Language, ReviewComment } from '@belay/sdk';
import { promptTexts } from '../../agent-text';
import { fenceFor } from '../../base';

/** A name with a control character in it would not survive being typed. */
const nameOf = (path: string) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

function fenced(code: string): string {
  const fence = fenceFor(code, 3);
  return `${fence}\n${code}\n${fence}`;
}

function describe({ path, side, first, last, outdated, quote, text }: ReviewComment, language: Language): string {
  const { removedLines, changedSince } = promptTexts[language];
  const remarks = [...(side === 'before' ? [removedLines] : []), ...(outdated ? [changedSince] : [])];
  const place = `${nameOf(path)}:${first}${last > first ? `-${last}` : ''}`;
  return `${place}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}\n${fenced(quote)}\n${text}`;
}

/** One prompt for a batch. `elsewhere` is the checkout, for an agent that does not stand at its top. */
export function promptFor(comments: readonly ReviewComment[], language: Language, elsewhere?: string): string {
  const { addressComments, pathsStartAt } = promptTexts[language];
  const where = elsewhere ? ` ${pathsStartAt(nameOf(elsewhere))}` : '';
  const numbered = comments.map((comment, index) => `${index + 1}. ${describe(comment, language)}`);
  return [addressComments(comments.length) + where, ...numbered].join('\n\n');
}
