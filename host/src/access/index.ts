export { AccessOperations } from './access-operations';
export { Address } from './address';
export { foreignRequestError } from './origin-check';
export { TOKEN_FILE, Tokens, tokensMigration } from './tokens';
