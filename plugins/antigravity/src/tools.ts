import { textIn, toolDetail } from '@belay/sdk';

const WRITING_TOOLS = ['write_to_file', 'replace_file_content'];

/** What a call is about, in one short line. */
export const detailOf = (args: unknown): string | undefined =>
  toolDetail([textIn(args, ['CommandLine', 'TargetFile', 'AbsolutePath', 'ToolName'])]);

export const fileWrittenBy = (tool: string, args: unknown): string | undefined =>
  WRITING_TOOLS.includes(tool) ? textIn(args, ['TargetFile']) : undefined;
