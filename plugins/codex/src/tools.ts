import path from 'node:path';
import { textIn, toolDetail } from '@belay/sdk';
import type { Payloads } from './payloads';

type ToolUse = Payloads['PreToolUse'];

/** Each line of a patch's body starts with a blank, `+` or `-`, so none can pass for one of these. */
const PATCHED_FILE = /(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm;

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

const patchedBy = ({ tool_name, tool_input }: ToolUse): string[] =>
  (tool_name === 'apply_patch' && textOf(tool_input.command).match(PATCHED_FILE)) || [];

/** 0.177.3 joins a tool's namespace to its name with nothing in between. */
export const nameOf = ({ tool_name }: ToolUse): string => tool_name.replace(/^collaboration/, '');

/** What a call is about, in one short line. */
export function detailOf(use: ToolUse): string | undefined {
  return toolDetail([patchedBy(use).join(', '), textIn(use.tool_input, ['command', 'task_name', 'path', 'query'])]);
}

export const filesWrittenBy = (use: Payloads['PostToolUse']): string[] =>
  /^Exit code: [^0]/.test(textOf(use.tool_response)) ? [] : patchedBy(use).map((file) => path.resolve(use.cwd, file));
