import { commentOperations } from './comments';
import { diffOperations } from './diffs';
import { revertOperations } from './reverts';
import { stagingOperations } from './staging';

export * from './batches';
export * from './changes';
export * from './comments';
export * from './diffs';
export * from './names';
export * from './reverts';

export const reviewOperations = { ...commentOperations, ...diffOperations, ...revertOperations, ...stagingOperations };
