export { Accounts, type ProviderAccount } from './accounts';
