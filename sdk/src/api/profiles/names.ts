/** What commands call the account that a CLI uses by itself. No profile can take this name. */
export const DEFAULT_PROFILE = 'default';

/** Outdated whenever `accounts.list` would answer otherwise. */
export const ACCOUNTS_TOPIC = 'accounts';
