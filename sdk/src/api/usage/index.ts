export * from './facets';
export * from './groupings';
export * from './operations';
export type { HandsOnTime, SkippedUsage, Usage, UsagePeriod, UsageQuery, UsageReport, UsageRow } from './report';
