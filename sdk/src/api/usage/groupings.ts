export const USAGE_GROUPINGS = ['day', 'model', 'provider', 'project', 'profile', 'conversation'] as const;
export type UsageGrouping = (typeof USAGE_GROUPINGS)[number];

/** The key of usage whose model or project is not recorded. */
export const UNKNOWN_KEY = 'unknown';

/** What a window's queries follow. */
export const USAGE_TOPICS = { ledger: 'usage', progress: 'usage-progress' } as const;
