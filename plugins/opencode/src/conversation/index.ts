import type { Part } from '@belay/sdk';
import { branch } from './branch';
import { list, reader } from './database';

export const conversation: Part<'conversation'> = {
  rungs: (services) => ({ conversation: { list: list(services), read: reader(services), branch: branch(services) } }),
};
