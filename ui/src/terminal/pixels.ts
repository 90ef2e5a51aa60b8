import type { Preferences, TerminalSize } from '@belay/sdk';
import { optionsOf } from './appearance';

/** Around the cells: the view's padding, and xterm's scrollbar. */
const MARGINS = { width: 12 + 14, height: 8 + 4 };

const cells = new WeakMap<Preferences, { width: number; height: number }>();

/** As xterm measures a cell, without the cost of making a terminal. */
function measureCell(preferences: Preferences) {
  const { fontFamily, fontSize = 0, lineHeight = 1 } = optionsOf(preferences);
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return { width: fontSize, height: fontSize * lineHeight };
  context.font = `${fontSize}px ${fontFamily}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText('W');
  return { width, height: Math.ceil(fontBoundingBoxAscent + fontBoundingBoxDescent) * lineHeight };
}

/** The room in which a terminal has at least this size. */
export function pixelsFor({ cols, rows }: TerminalSize, preferences: Preferences) {
  const cell = cells.get(preferences) ?? measureCell(preferences);
  cells.set(preferences, cell);
  return {
    width: Math.ceil(cols * cell.width) + MARGINS.width + 1,
    height: Math.ceil(rows * cell.height) + MARGINS.height + 1,
  };
}
