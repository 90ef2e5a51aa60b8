export { AccessOperations } from './access-operations';
export { Address } from './address';
export { foreignRequestError } from './origin-check';
export { Tokens, tokensMigration } from './tokens';
