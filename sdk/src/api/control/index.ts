import { orderOperations } from './orders';
import { steeringOperations } from './steering';

export * from './facets';
export type { OrderResult } from './orders';

export const controlOperations = { ...steeringOperations, ...orderOperations };
