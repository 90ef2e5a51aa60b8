import type { Dialect, Entry, Failure, Purpose, ToolCall } from './exchange';

/** A prompt steers the model with these, and they play in the order written. */
export const DIRECTIVES = {
  say: { usage: '@say(TEXT)', does: 'says the text; \\n starts a new line' },
  bash: { usage: '@bash(COMMAND)', does: 'runs a command' },
  read: { usage: '@read(PATH)', does: 'reads a file' },
  write: { usage: '@write(PATH)', does: 'writes a file' },
  ask: { usage: '@ask', does: 'asks you a question' },
  agent: { usage: '@agent(PROMPT)', does: 'starts a sub-agent, whose prompt may hold directives' },
  tool: {
    usage: '@tool(NAME JSON)',
    does: "calls any tool, such as belay.wait; {{2.ticket}} is from the second result, {{ticket}} the errand's own",
  },
  slow: { usage: '@slow(SECONDS)', does: 'writes a line a second, for 10 seconds unless told' },
  hold: { usage: '@hold(NAME)', does: 'keeps the reply open until a test releases it, or you interrupt' },
  error: { usage: '@error', does: 'fails with an API error' },
  limit: { usage: '@limit', does: 'reports that the usage limit is reached' },
};

interface Directive {
  name: keyof typeof DIRECTIVES;
  argument: string;
}

export type Step =
  | { type: 'say'; text: string }
  | { type: 'call'; call: ToolCall }
  | { type: 'slow'; seconds: number }
  | { type: 'hold'; name: string }
  | { type: 'fail'; failure: Failure };

export const CLOSING_WORDS = 'All done.';
export const SUMMARY = 'A scripted summary of the conversation.';

const say = (text: string): Step => ({ type: 'say', text });

/** The index after the bracket that closes the one at `open`, or the end of the text. */
function afterBrackets(text: string, open: number): number {
  for (let at = open, depth = 0; at < text.length; at++) {
    if (text[at] === '(') depth += 1;
    if (text[at] === ')' && --depth === 0) return at + 1;
  }
  return text.length;
}

/** Splits a prompt into its directives and the words around them. */
export function parsePrompt(prompt: string): { directives: Directive[]; words: string } {
  const start = new RegExp(`(?<!\\w)@(${Object.keys(DIRECTIVES).join('|')})\\b`, 'g');
  const directives: Directive[] = [];
  let words = '';
  let from = 0;
  for (let match; (match = start.exec(prompt)); start.lastIndex = from) {
    words += prompt.slice(from, match.index);
    from = prompt[start.lastIndex] === '(' ? afterBrackets(prompt, start.lastIndex) : start.lastIndex;
    const argument = prompt.slice(start.lastIndex, from).replace(/^\(|\)$/g, '');
    directives.push({ name: match[1] as Directive['name'], argument });
  }
  return { directives, words: (words + prompt.slice(from)).replace(/\s+/g, ' ').trim() };
}

/** Each CLI joins a server's name and its tool's in a way of its own. */
function anyCall(argument: string, dialect: Dialect, offered: string[]): Step {
  const [, name = '', json] = /^(\S*)\s*(.*)$/s.exec(argument) ?? [];
  const input = JSON.parse(json || '{}');
  const match = offered.find((each) => new RegExp(`(^|_)${name.replace('.', '_+')}$`).test(each));
  const call = match ? { name: match, input } : dialect.callOf?.(name, input);
  return call ? { type: 'call', call } : say(`This CLI offers no tool ${name}.\n`);
}

/** A CLI may quote a result's JSON once more, so a field is found by its looks. */
function withResults(prompt: string, results: string[]): string {
  const ticket = /\[Belay errand (\w+)/.exec(prompt)?.[1];
  return prompt
    .replace(/\{\{ticket\}\}/g, (whole) => ticket ?? whole)
    .replace(
      /\{\{(\d+)\.(\w+)\}\}/g,
      (whole, call, field) =>
        new RegExp(`"${field}\\\\*":\\\\*"([^"\\\\]*)`).exec(results[call - 1] ?? '')?.[1] ?? whole,
    );
}

function stepOf({ name, argument }: Directive, dialect: Dialect, offered: string[]): Step {
  switch (name) {
    case 'tool':
      return anyCall(argument, dialect, offered);
    case 'say':
      return say(`${argument.replaceAll('\\n', '\n')}\n`);
    case 'slow':
      return { type: 'slow', seconds: Number(argument) || 10 };
    case 'hold':
      return { type: 'hold', name: argument };
    case 'error':
    case 'limit':
      return { type: 'fail', failure: name };
    default: {
      const call = dialect.tools[name]?.(argument);
      return call ? { type: 'call', call } : say(`This CLI has no tool for @${name}.\n`);
    }
  }
}

/** A tool call ends a reply, so a script is as many replies as it has calls, and one more. */
function repliesOf(steps: Step[]): Step[][] {
  const replies: Step[][] = [[]];
  for (const step of steps) {
    replies[replies.length - 1].push(step);
    if (step.type === 'call') replies.push([]);
  }
  return replies;
}

/** The latest prompt, its replies and their results. Nothing else decides a reply, so requests may interleave. */
export function positionIn(entries: Entry[], dialect: Dialect): { prompt: string; replied: number; results: string[] } {
  const at = entries.findLastIndex(({ role, text }) => role === 'user' && !dialect.isInjected(text));
  const since = entries.slice(at + 1);
  const results: string[] = [];
  for (const [index, { role, text }] of since.entries()) {
    if (role === 'assistant' && since[index - 1]?.role !== 'assistant') results.push('');
    if (role === 'tool') results[results.length - 1] += text;
  }
  return { prompt: entries[at]?.text ?? '', replied: results.length, results };
}

export function replyToTurn(
  { prompt, replied, results }: ReturnType<typeof positionIn>,
  dialect: Dialect,
  offered: string[],
): Step[] {
  const { directives } = parsePrompt(withResults(prompt, results));
  const steps = repliesOf(directives.map((each) => stepOf(each, dialect, offered)))[replied] ?? [];
  const ending = steps.at(-1)?.type;
  return ending === 'say' || ending === 'call' ? steps : [...steps, say(CLOSING_WORDS)];
}

/** A title is the first words of the prompt, which a CLI may have put in a tag or under a heading of its own. */
function titleOf(request: string): string {
  const prompt =
    [...request.matchAll(/<([\w-]+)>(?<inner>.*?)<\/\1>/gs)].at(-1)?.groups?.inner ??
    request.replace(/.*^User prompt:$/ms, '');
  return parsePrompt(prompt).words.split(' ').slice(0, 6).join(' ') || 'Scripted work';
}

export function replyOnTheSide(purpose: Exclude<Purpose, 'turn'>, prompt: string, jsonFields?: string[]): Step[] {
  const summary = prompt.includes('<summary>') ? `<summary>${SUMMARY}</summary>` : SUMMARY;
  const text = { title: titleOf(prompt), probe: 'ok', compaction: summary, suggestion: 'run the tests' }[purpose];
  return [say(jsonFields ? JSON.stringify(Object.fromEntries(jsonFields.map((field) => [field, text]))) : text)];
}
