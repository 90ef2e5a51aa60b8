import { UNKNOWN_KEY, type Usage } from '@belay/sdk';
import { hasTokens, tokensIn, type Entry } from './entry';

type Figure = number | null;

/** What a response or a slot adds to a sum. */
export interface Summand {
  model: string | null;
  freshInput: Figure;
  cacheRead: Figure;
  cacheWrite: Figure;
  output: Figure;
  costUsd: Figure;
  credits: Figure;
  estimated: boolean;
  unpriced: boolean;
  unrecorded: boolean;
}

export function summandOf(entry: Entry): Summand {
  const { model, freshInput, cacheRead, cacheWrite, output, costUsd, credits, estimated = false } = entry;
  const unpriced = costUsd === null && tokensIn(entry) > 0;
  const unrecorded = !entry.isExtra && !hasTokens(entry);
  return { model, freshInput, cacheRead, cacheWrite, output, costUsd, credits, estimated, unpriced, unrecorded };
}

const plus = (a: Figure, b: Figure) => (b === null ? a : (a ?? 0) + b);
/** Takes off what adding fractions in binary leaves behind. */
const tidy = (amount: Figure) => (amount === null ? null : Number(amount.toPrecision(12)));

/** A figure stays null until something has recorded it. */
export class Sum {
  freshInput: Figure = null;
  cacheRead: Figure = null;
  cacheWrite: Figure = null;
  output: Figure = null;
  costUsd: Figure = null;
  credits: Figure = null;
  estimated = false;
  readonly unpricedModels: string[] = [];
  readonly unrecordedProviders: string[] = [];

  add(part: Summand, provider: string): this {
    this.freshInput = plus(this.freshInput, part.freshInput);
    this.cacheRead = plus(this.cacheRead, part.cacheRead);
    this.cacheWrite = plus(this.cacheWrite, part.cacheWrite);
    this.output = plus(this.output, part.output);
    this.costUsd = plus(this.costUsd, part.costUsd);
    this.credits = plus(this.credits, part.credits);
    this.estimated ||= part.estimated;
    const model = part.model ?? UNKNOWN_KEY;
    if (part.unpriced && !this.unpricedModels.includes(model)) this.unpricedModels.push(model);
    if (part.unrecorded && !this.unrecordedProviders.includes(provider)) this.unrecordedProviders.push(provider);
    return this;
  }

  toUsage(): Usage {
    const { freshInput, cacheRead, cacheWrite, output, estimated } = this;
    const input = (freshInput ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
    return {
      ...{ freshInput, cacheRead, cacheWrite, output },
      cacheShare: cacheRead === null || input === 0 ? null : cacheRead / input,
      costUsd: tidy(this.costUsd),
      estimated,
      credits: tidy(this.credits),
      unpricedModels: this.unpricedModels.toSorted(),
      unrecordedProviders: this.unrecordedProviders.toSorted(),
    };
  }
}
