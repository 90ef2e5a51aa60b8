import { blankEntry, tokensIn, type Entry } from './entry';

/** Sharing a CLI's running cost of a conversation among the responses that it pays for. */

export interface Total {
  /** Empty for all. */
  model: string;
  at: number;
  costUsd: number;
  tokens: number | null;
}

const NOTHING = { costUsd: 0, tokens: 0 };
/** Below this, a rise is the rounding of a sum. */
const LEAST_USD = 1e-9;

const sumOf = (entries: readonly Entry[], measure: (entry: Entry) => number) =>
  entries.reduce((sum, entry) => sum + measure(entry), 0);

/** About how vendors weigh the kinds of token. It only decides the shares: their sum is the CLI's. */
const weightOf = ({ freshInput, cacheRead, cacheWrite, output }: Entry) =>
  (freshInput ?? 0) + 0.1 * (cacheRead ?? 0) + 1.25 * (cacheWrite ?? 0) + 5 * (output ?? 0) || 1;

/** Some forks start at their parent's total and some at nothing. One that has room for it beside its own tokens did. */
function startOf({ tokens }: Total, ownTokens: number, ofParent: readonly Total[]) {
  const fitting = ofParent.filter((each) => each.tokens !== null && each.tokens + ownTokens <= (tokens ?? 0));
  return fitting.sort((a, b) => b.costUsd - a.costUsd)[0] ?? NOTHING;
}

/** For the totals of one model. Gives the rises that had no response to go to. */
function shareRises(entries: readonly Entry[], totals: readonly Total[], ofParent: readonly Total[]): Total[] {
  const unclaimed: Total[] = [];
  let [from, to] = [0, 0];
  let previous: Total | undefined;
  for (const total of totals) {
    while ((entries[to]?.at ?? Infinity) <= total.at) to++;
    const since = entries.slice(from, to);
    const own = since.filter(({ inherited }) => !inherited);
    const before = previous ?? startOf(total, sumOf(own, tokensIn), ofParent);
    // A total that has fallen was counted from nothing again.
    const start = total.costUsd < before.costUsd - LEAST_USD ? NOTHING : before;
    const rise = total.costUsd - start.costUsd;
    if (rise < LEAST_USD) continue;
    [previous, from] = [total, to];

    const paidTokens = total.tokens === null ? Infinity : total.tokens - (start.tokens ?? 0);
    const paidFor = [since, own].find((candidates) => sumOf(candidates, tokensIn) <= paidTokens);
    // It misses responses, as after a run that was killed before it saved its count. They are left to the estimate.
    if (!paidFor) continue;
    if (paidFor.length === 0) unclaimed.push({ ...total, costUsd: rise });
    const weight = sumOf(paidFor, weightOf);
    for (const entry of paidFor) entry.costUsd = (rise * weightOf(entry)) / weight;
  }
  return unclaimed;
}

/**
 * Sets the cost of the entries that the totals cover. Both come in the order of time. It gives further entries for
 * what the CLI paid beside any recorded response, such as a title from another model.
 */
export function shareTotals(entries: readonly Entry[], totals: readonly Total[], ofParent: readonly Total[]): Entry[] {
  const models = new Set(totals.map(({ model }) => model));
  const unclaimed = [...models].flatMap((model) => {
    const ofModel = (each: { model: string | null }) => model === '' || each.model === model;
    return shareRises(entries.filter(ofModel), totals.filter(ofModel), ofParent.filter(ofModel));
  });
  // A gateway may answer under another name than was asked for. Such a rise is for responses that get an estimate.
  const firstStray = entries.find(({ model, inherited }) => !inherited && !models.has('') && !models.has(model ?? ''));
  return unclaimed
    .filter(({ at }) => at < (firstStray?.at ?? Infinity))
    .map(({ at, model, costUsd }) => {
      const latest = entries.findLast((entry) => entry.at <= at);
      return {
        ...blankEntry(at, latest?.profile ?? null),
        model: model || (latest?.model ?? null),
        costUsd,
        isExtra: true,
      };
    });
}
