/** One of a session's turns, from the end of the one before it or the start of its process. An empty one holds no prompt. */
export interface TurnSpan {
  session: string;
  turn: number;
  beganAt: number;
  endedAt: number;
}

/** A CLI that keeps whole seconds may mean any moment of that second. */
function canLieIn(at: number | null, { beganAt, endedAt }: TurnSpan): boolean {
  return at !== null && beganAt < endedAt && at <= endedAt && at + (at % 1000 === 0 ? 999 : 0) > beganAt;
}

/** The span of a conversation's turn, given the times of all its prompts. Nothing unless each fits only the other. */
export function spanOfTurn(
  turn: number,
  times: readonly (number | null)[],
  spans: readonly TurnSpan[],
): TurnSpan | undefined {
  // Without times, the order tells, provided that Belay saw as many turns as there are.
  if (times.every((at) => at === null)) return spans.length === times.length ? spans[turn - 1] : undefined;
  const [span, ...others] = spans.filter((each) => canLieIn(times[turn - 1] ?? null, each));
  return span && others.length === 0 && times.filter((at) => canLieIn(at, span)).length === 1 ? span : undefined;
}

export function turnOfSpan(
  span: TurnSpan,
  times: readonly (number | null)[],
  spans: readonly TurnSpan[],
): number | undefined {
  const turn = times.findIndex((at) => canLieIn(at, span)) + 1 || spans.indexOf(span) + 1;
  return spanOfTurn(turn, times, spans) === span ? turn : undefined;
}
