import path from 'node:path';
import { toolDetail, type Dialog } from '@belay/sdk';
import type { Payloads } from './payloads';

export function detailOf(args: Record<string, unknown>, cwd: string): string | undefined {
  const { command, filePath, pattern, url, query, name, description } = args;
  const isInside = typeof filePath === 'string' && filePath.startsWith(cwd + path.sep);
  return toolDetail([
    command,
    isInside ? path.relative(cwd, filePath) : filePath,
    pattern,
    url,
    query,
    name,
    description,
  ]);
}

export function permissionDialog({ permission, patterns, metadata }: Payloads['permission.asked']): Dialog {
  const detail = toolDetail([metadata.command, patterns.filter((each) => each !== '*').join(', ')]);
  return { kind: 'permission', message: detail ? `${permission}: ${detail}` : permission };
}

export function questionDialog({ questions: [first] }: Payloads['question.asked']): Dialog {
  return { kind: 'question', message: first?.question, choices: first?.options.map(({ label }) => label) };
}
