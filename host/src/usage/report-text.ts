import type { HandsOnTime, SkippedUsage, Usage, UsageGrouping, UsageReport, UsageRow } from '@belay/sdk';
import { oneLine } from '../base';
import { shortPath, table } from '../cli';

/** Reports as a terminal shows them. */

const NOT_RECORDED = '-';
const LABEL_LENGTH = 48;
const MOST_FILES_NAMED = 10;

// Without Intl, whose start would be a tenth of the command's time.
const count = (value: number | null) => value?.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',') ?? NOT_RECORDED;
const plural = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function cost({ costUsd, estimated, unpricedModels }: Usage): string {
  if (costUsd === null) return unpricedModels.length > 0 ? 'no price' : NOT_RECORDED;
  const amount =
    costUsd > 0 && costUsd < 0.01 ? costUsd.toFixed(Math.ceil(-Math.log10(costUsd)) + 1) : costUsd.toFixed(2);
  return `${estimated ? '~' : ''}$${amount}${unpricedModels.length > 0 ? '+' : ''}`;
}

function labelsOf(by: UsageGrouping, { key, conversation }: UsageRow): string[] {
  if (!conversation) return [by === 'project' && key.startsWith('/') ? shortPath(key) : key];
  const letters = [...oneLine(conversation.title ?? key.replace(/^.*\//, ''))];
  const title = letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : letters.join('');
  return [title, conversation.provider];
}

export function reportText(by: UsageGrouping, { totals, rows }: UsageReport, pricesFile: string): string {
  if (rows.length === 0) return 'No usage recorded.';
  const hasCredits = totals.credits !== null;
  const figuresOf = (usage: Usage) => [
    ...[usage.freshInput, usage.cacheRead, usage.cacheWrite, usage.output].map(count),
    usage.cacheShare === null ? NOT_RECORDED : `${Math.round(usage.cacheShare * 100)}%`,
    cost(usage),
    ...(hasCredits ? [usage.credits?.toFixed(2) ?? NOT_RECORDED] : []),
  ];
  const ofConversations = by === 'conversation';
  const labels = table([
    ofConversations ? ['CONVERSATION', 'PROVIDER'] : [by.toUpperCase()],
    ...rows.map((row) => labelsOf(by, row)),
    ['Total'],
  ]).split('\n');
  const heads = [
    'FRESH INPUT',
    'CACHE READ',
    'CACHE WRITE',
    'OUTPUT',
    'CACHED',
    'COST',
    ...(hasCredits ? ['CREDITS'] : []),
  ];
  const figures = [heads, ...rows.map(figuresOf), figuresOf(totals)];
  const widest = (cells: (string | undefined)[]) => cells.reduce((most, cell) => Math.max(most, cell?.length ?? 0), 0);
  const [labelWidth, widths] = [
    widest(labels),
    heads.map((_, column) => widest(figures.map((cells) => cells[column]))),
  ];
  const lines = figures.map((cells, line) =>
    [labels[line]?.padEnd(labelWidth), ...cells.map((cell, column) => cell.padStart(widths[column] ?? 0))].join('  '),
  );

  const { estimated, unpricedModels, unrecordedProviders } = totals;
  const notes = [
    estimated && '~ marks an estimate from list prices, which is not what a subscription charges.',
    unpricedModels.length > 0 &&
      `No price for ${unpricedModels.join(', ')}, so a cost with + leaves some out. Run \`belay prices refresh\`, or add a price to ${shortPath(pricesFile)}.`,
    unrecordedProviders.length > 0 &&
      `No token usage recorded by ${unrecordedProviders.join(', ')}, so a - is not a zero. \`belay providers\` says why.`,
  ].filter((note) => note !== false);
  return [...lines, ...(notes.length > 0 ? ['', ...notes.map(oneLine)] : [])].join('\n');
}

function skippedText({ path, corrupt, tooLong, torn, unknown, error }: SkippedUsage): string {
  const parts = [
    corrupt > 0 && plural(corrupt, 'corrupt line'),
    tooLong > 0 && `${plural(tooLong, 'line')} over 16 MB`,
    unknown > 0 && `${plural(unknown, 'record')} of an unknown kind`,
    torn > 0 && 'an unfinished last line',
    error && `all that could not be read (${error})`,
  ];
  return `Skipped in ${shortPath(path)}: ${parts.filter(Boolean).join(', ')}.`;
}

export function noticesOf({ skipped, problems }: UsageReport): string[] {
  const others = skipped.length - MOST_FILES_NAMED;
  return [
    ...problems,
    ...skipped.slice(0, MOST_FILES_NAMED).map(skippedText),
    ...(others > 0 ? [`Something was skipped in ${plural(others, 'more file')}. \`--json\` lists them all.`] : []),
  ];
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function handsOnText(times: readonly HandsOnTime[]): string {
  if (times.length === 0) return 'No hands-on time recorded.';
  const rows = times.map(({ name, provider, project, seconds }) => [
    name,
    provider,
    shortPath(project),
    duration(seconds),
  ]);
  return table([['SESSION', 'PROVIDER', 'PROJECT', 'HANDS-ON'], ...rows]);
}
