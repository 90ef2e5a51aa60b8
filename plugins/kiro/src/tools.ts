import { textIn, toolDetail } from '@belay/sdk';

/** V2 has the first, and V3 the others. */
const WRITING_TOOLS = ['write', 'fs_write', 'str_replace'];

/** On V3 a tool's input can be plain text. */
export const detailOf = (input: unknown): string | undefined =>
  toolDetail([input, textIn(input, ['path', 'command', 'pattern'])]);

export const fileWrittenBy = (tool: string, input: unknown): string | undefined =>
  WRITING_TOOLS.includes(tool) ? textIn(input, ['path']) : undefined;
