import { Download, RefreshCw } from 'lucide-react';
import { panelCommand } from '../commands';

const group = 'group.window';

export const refreshUsage = panelCommand({ id: 'usage.refresh', title: 'usage.refresh', group, icon: RefreshCw });
export const exportUsage = panelCommand({ id: 'usage.export', title: 'command.exportUsage', group, icon: Download });
export const downloadPrices = panelCommand({ id: 'usage.downloadPrices', title: 'usage.downloadPrices', group });
