import type { FolderColor } from '@belay/sdk';
import { Folder } from 'lucide-react';

export const paintOf = (color: FolderColor) => `var(--folder-${color})`;

export function FolderIcon({ color }: { color: FolderColor }) {
  return <Folder color={paintOf(color)} fill={paintOf(color)} fillOpacity={0.35} />;
}
