export { Accounts, keyOf, type AccountKey, type ProviderAccount } from './accounts';
export { Identities } from './identities';
export { deleteLogin } from './lay-out';
export { Profiles, PROFILES_TABLE, type Profile } from './profiles';
