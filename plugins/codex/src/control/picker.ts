import type { Keystroke, Refusal, Screen, Tuning } from '@belay/sdk';
import { composerOf } from '../composer';

/** The `/model` picker of 0.177.3: a page of models, then pages of efforts. On the last, Enter would save a default. */

const OPEN_PICKER = '\x1b[200~/model\x1b[201~\r';
const HEADING = /^ +(Select Model and Effort|Select Reasoning Level for .*|Advanced Reasoning.*)$/;
const OPTION = /^(?<pointer>›| ) (?<number>\d+)\. (?<label>.+?)(?: \((?:current|default)\))*(?: {2}.*)?$/;
const MORE = 'more-reasoning';
const EFFORTS_UNDER_MORE = ['max', 'ultra'];
const [UP, DOWN] = ['\x1b[A', '\x1b[B'];

/** `GPT-6.1 Terra` is the model `gpt-6.1-terra`, and `Extra high` the effort `xhigh`. */
const idOf = (label: string) => label.toLowerCase().replace('extra high', 'xhigh').replace('…', '').replace(/ /g, '-');

function pageOn({ rows }: Screen) {
  const top = rows.findLastIndex((row) => HEADING.test(row));
  const below = top < 0 ? [] : rows.slice(top + 1);
  const options = below.flatMap((row) => {
    const { pointer, label } = OPTION.exec(row)?.groups ?? {};
    return label === undefined ? [] : { id: idOf(label), isPointed: pointer === '›' };
  });
  return { heading: rows[top]?.trim() ?? '', options, hint: below.findLast(Boolean) ?? '' };
}

export function tune(screen: Screen, { model, effort }: Tuning): Keystroke | Refusal | undefined {
  const composer = composerOf(screen);
  if (composer) return composer.draft === '' ? { keys: OPEN_PICKER, from: 'prompt' } : undefined;

  const { heading, options, hint } = pageOn(screen);
  const ids = options.map(({ id }) => id);
  const at = options.findIndex(({ isPointed }) => isPointed);
  if (at < 0) return undefined;
  const from = `${heading}: ${ids[at]}`;
  const isForModel = heading.startsWith('Select Model');
  const wish = (isForModel ? model : effort)?.toLowerCase();
  const isUnderMore = ids.includes(MORE) && EFFORTS_UNDER_MORE.includes(wish ?? '');
  const wanted = wish === undefined ? at : ids.indexOf(isUnderMore ? MORE : wish);

  if (wanted === at) {
    if (hint.includes('s session') && ids[at] !== MORE) return { keys: 's' };
    return hint.includes('enter select') || ids[at] === MORE ? { keys: '\r', from } : undefined;
  }
  if (wanted >= 0) return { keys: wanted < at ? UP : DOWN, from };
  // The models do not fit one page. The list wraps round, and Belay gives up on a walk that does.
  if (isForModel) return { keys: DOWN, from };
  const offered = ids.flatMap((id) => (id === MORE ? EFFORTS_UNDER_MORE : id));
  return { refusal: `"${wish}" is no effort of this model. Choose one of: ${offered.join(', ')}.` };
}
