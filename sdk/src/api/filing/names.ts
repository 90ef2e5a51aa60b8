import type { Session } from '../sessions';

export const FOLDER_COLORS = ['blue', 'teal', 'green', 'yellow', 'orange', 'red', 'purple', 'gray'] as const;
export type FolderColor = (typeof FOLDER_COLORS)[number];

export const MAX_FOLDER_NAME_LENGTH = 80;

/** A card's place in the sidebar's order, lowest first. */
export const rankOf = ({ rank, createdAt }: Pick<Session, 'rank' | 'createdAt'>) => rank ?? createdAt;

/** The colour for a new folder: the first of those that the fewest have. */
export function freshColor(folders: readonly { color: FolderColor }[]): FolderColor {
  const uses = (color: FolderColor) => folders.filter((each) => each.color === color).length;
  return FOLDER_COLORS.reduce((best, color) => (uses(color) < uses(best) ? color : best));
}
