export { ProviderOperations } from './provider-operations';
export { isAgent, Providers } from './providers';
