export { Quotas, QUOTAS_TABLE } from './quotas';
