import type { Part } from '@belay/sdk';
import { list } from './list';
import { reader } from './messages';

export const conversation: Part<'conversation'> = {
  notes: { conversation: 'Crush cannot copy a conversation, so a fork is a hand-over.' },
  rungs: (services) => ({ conversation: { list: list(services), read: reader(services) } }),
};
