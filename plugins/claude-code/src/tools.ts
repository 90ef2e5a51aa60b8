import path from 'node:path';
import { textIn, toolDetail, type Dialog } from '@belay/sdk';
import type { Payloads } from './payloads';

type ToolUse = Pick<Payloads['PreToolUse'], 'cwd' | 'tool_name' | 'tool_input'>;

const WRITING_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];

function listIn(input: unknown, field: string): unknown[] {
  const value = (input as Record<string, unknown> | null | undefined)?.[field];
  return Array.isArray(value) ? value : [];
}

function fileOf({ cwd, tool_input: input }: ToolUse): string | undefined {
  const file = textIn(input, ['file_path', 'notebook_path']);
  return file && path.resolve(cwd, file);
}

/** What a call is about, in one short line. */
export function detailOf(use: ToolUse): string | undefined {
  const file = fileOf(use);
  const { command, pattern, url, query, skill, description } = use.tool_input;
  const shortFile = file?.startsWith(use.cwd + path.sep) ? path.relative(use.cwd, file) : file;
  return toolDetail([command, shortFile, pattern, url, query, skill, description]);
}

export const fileWrittenBy = (use: ToolUse): string | undefined =>
  WRITING_TOOLS.includes(use.tool_name) ? fileOf(use) : undefined;

/** 2.1.358 puts a question and a plan to the user as requests for permission to run a tool. */
export function dialogFor(use: ToolUse): Dialog {
  if (use.tool_name === 'ExitPlanMode') return { kind: 'permission', message: 'Approve the plan' };
  if (use.tool_name !== 'AskUserQuestion')
    return { kind: 'permission', message: [use.tool_name, detailOf(use)].filter(Boolean).join(': ') };
  const [first] = listIn(use.tool_input, 'questions');
  return {
    kind: 'question',
    message: textIn(first, ['question']),
    choices: listIn(first, 'options').flatMap((option) => textIn(option, ['label']) ?? []),
  };
}
