import type { ReviewComment } from '@belay/sdk';

/** A name with a control character in it would not survive being typed. */
const nameOf = (path: string) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

/** Longer than any run of backticks in the code, so that the code cannot end it. */
function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

function describe({ path, side, first, last, outdated, quote, text }: ReviewComment, index: number): string {
  const remarks = [
    ...(side === 'before' ? ['removed lines, by their old numbers'] : []),
    ...(outdated ? ['these lines have changed since the comment was written'] : []),
  ];
  const place = `${nameOf(path)}:${first}${last > first ? `-${last}` : ''}`;
  return `${index + 1}. ${place}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}\n${fenced(quote)}\n${text}`;
}

/** One prompt for a batch. `elsewhere` is the checkout, for an agent that does not stand at its top. */
export function promptFor(comments: readonly ReviewComment[], elsewhere?: string): string {
  const opening = `Please address ${comments.length > 1 ? 'these review comments' : 'this review comment'}.`;
  const where = elsewhere ? ` Paths start at ${nameOf(elsewhere)}.` : '';
  return [opening + where, ...comments.map(describe)].join('\n\n');
}
