import { textIn, toolDetail } from '@belay/sdk';

const WRITING_TOOLS = ['write', 'edit', 'multiedit'];

/** What a call is about, in one short line. */
export const detailOf = (input: unknown): string | undefined =>
  toolDetail([textIn(input, ['command', 'file_path', 'pattern', 'url', 'query', 'prompt', 'path'])]);

export const fileWrittenBy = (tool: string, input: unknown): string | undefined =>
  WRITING_TOOLS.includes(tool) ? textIn(input, ['file_path']) : undefined;
