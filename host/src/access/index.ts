export { AccessOperations } from './access-operations';
export { Address } from './address';
export { entranceOf } from './origin-check';
export { CODE_LIFETIME_MS, hashOf, newSecret } from './secrets';
export { TOKEN_FILE, Tokens, tokensMigration } from './tokens';
