import type { TurnStep } from '@belay/sdk';
import { fenceFor, oneLine, withoutControls } from '../base';
import type { ToldTurn } from '../history';

/** Turns as Markdown, for an export, a terminal and a hand-over alike. */

const STOPPED = { interrupted: 'Interrupted', failed: 'Failed', limited: 'Stopped at a usage limit' };

const quoted = (text: string) => text.trim().replace(/^/gm, '> ');

function code(text: string): string {
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${oneLine(text)} ${fence}` : `\`${oneLine(text)}\``;
}

function stepText(step: TurnStep): string {
  if (step.type !== 'tool') return `\n${step.type === 'said' ? step.text : quoted(step.text)}\n`;
  return `- ${[oneLine(step.name), step.detail && code(step.detail), step.failed && '(failed)'].filter(Boolean).join(' ')}`;
}

export function turnText({ turn, prompt, steps, answer, stopped, files, compacted }: ToldTurn): string {
  const parts = [
    `## Turn ${turn}`,
    quoted(prompt),
    steps.map(stepText).join('\n').trim(),
    answer,
    stopped && `_${[STOPPED[stopped.outcome], oneLine(stopped.reason ?? '')].filter(Boolean).join(': ')}_`,
    files.length > 0 && `Files: ${files.map(code).join(', ')}`,
    compacted && '_The conversation was compacted here._',
  ];
  return withoutControls(parts.filter(Boolean).join('\n\n'));
}

export const conversationText = (title: string, turns: readonly ToldTurn[]): string =>
  `${[`# ${oneLine(title)}`, ...turns.map(turnText)].join('\n\n')}\n`;
