import { textIn, toolDetail } from '@belay/sdk';

export const WRITING_TOOLS = ['write', 'edit'];

/** What a call is about, in one short line. */
export const detailOf = (input: unknown): string | undefined =>
  toolDetail([textIn(input, ['command', 'pattern', 'path', 'url', 'query'])]);
