import { BelayError, type Session } from '@belay/sdk';

type Waiting = Pick<NonNullable<Session['waiting']>, 'kind' | 'choices'>;

const ALLOWS = /^(yes|allow|approve|run|proceed)\b/i;
const DENIES = /^(no|deny|reject|skip)\b/i;
/** An option that grants more than was asked for. It is only ever chosen by its own words or number. */
const WIDENS = /always|again|session|auto|allowlist|all edits|bypass/i;

const ALIASES = new Map([
  ...['allow', 'approve', 'yes'].map((word) => [word, ALLOWS] as const),
  ...['deny', 'reject', 'no'].map((word) => [word, DENIES] as const),
]);

/** The option that a person means: by its words, its number, `allow` or `deny`, or a beginning that only it has. */
export function choiceMeant(said: string, { kind, choices }: Waiting): string {
  const words = said.trim().toLowerCase();
  const exact = choices.find((each) => each === said) ?? choices.find((each) => each.toLowerCase() === words);
  const numbered = /^\d+$/.test(words) ? choices[Number(words) - 1] : undefined;
  const alias = kind === 'permission' ? ALIASES.get(words) : undefined;
  const [alike, ...others] = choices.filter((each) => words !== '' && each.toLowerCase().startsWith(words));
  const guessed = alias
    ? choices.find((each) => alias.test(each) && !WIDENS.test(each))
    : others.length === 0 && !/^\d+$/.test(words) && alike;
  const meant = exact ?? numbered ?? guessed;
  if (meant) return meant;
  const listed = choices.map((each) => (each.includes(',') ? `"${each}"` : each)).join(', ');
  throw new BelayError('invalid_input', `"${said}" is no answer to this. Choose one of: ${listed}.`);
}
