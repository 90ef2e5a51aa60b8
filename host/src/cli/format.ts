import os from 'node:os';
import path from 'node:path';
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { expandHome, isWithin, oneLine } from '../base';

/** Aligned columns. Each cell is cleaned, since a title or a path could hold escape sequences. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = (cells[0] ?? []).map((_, column) => width(column));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** For text that the user is to approve, in which a control or direction character could hide a line. */
export function withControlsShown(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\uFFFD');
}

export function shortPath(file: string): string {
  return isWithin(os.homedir(), file) ? path.join('~', path.relative(os.homedir(), file)) : file;
}

/** The host has another working folder, so a path goes to it whole. */
export function absolutePath(file: string): string {
  return path.resolve(expandHome(file));
}

export function parseSeconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Give a number of seconds.');
  return Number(text);
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export const IN_CHECKOUT = 'a session in the checkout (default: the checkout that you are in)';

export function checkoutNamed(session: string | undefined): { session: string } | { path: string } {
  return session === undefined ? { path: process.cwd() } : { session };
}

/** The help text of the flags that commands share. */
export const AS_JSON = 'print one JSON value';
export const AS_OWNER = "inside a session, act with the owner's token";

/** The help text of every `S` argument. */
export const SESSION = "a session's name or id";
