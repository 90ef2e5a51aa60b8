import { AsyncSeriesBailHook, HookMap } from 'tapable';
import { z } from 'zod';
import type { Guard } from './guard';

/** A rung whose functions each put one question to one provider. Its hooks, guards and shape all come from this. */

/** Time enough to run the CLI first. */
export const RUN_DEADLINE_MS = 20_000;
/** For a reading, which holds up its session's later evidence. */
export const READING_DEADLINE_MS = 3000;

type AnyFunction = (...args: never[]) => unknown;
type FunctionsOf<Rung> = {
  [Name in keyof Rung as NonNullable<Rung[Name]> extends AnyFunction ? Name : never]-?: NonNullable<Rung[Name]>;
};
type ArgumentsOf<Fn> = Fn extends (...args: infer Args) => unknown ? Args : never;
type AnswerOf<Fn> = Fn extends (...args: never[]) => infer Answer ? Awaited<Answer> : never;

interface Question<Answer = unknown> {
  answer: z.ZodType<Answer>;
  deadlineMs: number;
  /** A plugin that has the rung must have this function. */
  required?: boolean;
}

export interface AskedRung<Rung> {
  questions: { [Name in keyof FunctionsOf<Rung>]: Question<AnswerOf<FunctionsOf<Rung>[Name]>> };
  /** The rung's plain values. */
  facts?: z.ZodRawShape;
}

export type HooksOf<Rung> = {
  readonly [Name in keyof FunctionsOf<Rung>]: HookMap<
    AsyncSeriesBailHook<ArgumentsOf<FunctionsOf<Rung>[Name]>, AnswerOf<FunctionsOf<Rung>[Name]>>
  >;
};

type Ask = (...args: unknown[]) => unknown;
type AnyHook = AsyncSeriesBailHook<[unknown, unknown, unknown], unknown>;

/** tapable passes on only as many arguments as it was given names for. */
const ARGUMENT_NAMES = ['first', 'second', 'third'] as const;

export const method = z.custom((value) => typeof value === 'function', 'must be a function');

const questionsOf = <Rung>({ questions }: AskedRung<Rung>) => Object.entries<Question>(questions);

/** The functions that a plugin has for these questions, each still called on its rung. */
function implemented<Rung>(asked: AskedRung<Rung>, rung: Rung) {
  return questionsOf(asked).flatMap(([name, question]) => {
    const ask = (rung as Record<string, Ask | undefined>)[name];
    return ask ? { name, question, ask: ask.bind(rung) } : [];
  });
}

export function hooksOf<Rung>(asked: AskedRung<Rung>): HooksOf<Rung> {
  const newHook = (): AnyHook => new AsyncSeriesBailHook(ARGUMENT_NAMES);
  const entries = questionsOf(asked).map(([name]) => [name, new HookMap(newHook)]);
  return Object.freeze(Object.fromEntries(entries)) as HooksOf<Rung>;
}

export function shapeOf<Rung>(asked: AskedRung<Rung>) {
  const functions = questionsOf(asked).map(([name, { required }]) => [name, required ? method : method.optional()]);
  return z.object({ ...asked.facts, ...(Object.fromEntries(functions) as z.ZodRawShape) }).optional();
}

export function guarded<Rung>(rungName: string, asked: AskedRung<Rung>, rung: Rung, guard: Guard): Rung {
  const functions = implemented(asked, rung).map(({ name, question: { answer, deadlineMs }, ask }): [string, Ask] => [
    name,
    (...args) => guard.async(`${rungName}.${name}`, answer, deadlineMs, () => ask(...args)),
  ]);
  return { ...rung, ...Object.fromEntries(functions) };
}

export function tap<Rung>(hooks: object, asked: AskedRung<Rung>, rung: Rung, id: string): void {
  const byName = hooks as Record<string, HookMap<AnyHook>>;
  for (const { name, ask } of implemented(asked, rung)) {
    byName[name]?.for(id).tapPromise(id, async (...args) => await ask(...args));
  }
}
