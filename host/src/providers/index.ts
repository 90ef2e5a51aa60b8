export { IntegrationOperations } from './integration-operations';
export { ProviderOperations } from './provider-operations';
export { isAgent, Providers } from './providers';
export { acceptedOptions, capabilitiesOf, versionProblem } from './capabilities';
