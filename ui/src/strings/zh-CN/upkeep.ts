import type { upkeep as english } from '../en/upkeep';
import type { TranslationWithoutPlurals } from '../translation';

export const upkeep: TranslationWithoutPlurals<typeof english, 'updates'> = {
  'upkeep.show': '版本与更新…',
  'upkeep.help': '除非在设置中开启每日检查，Belay 只在你要求时才检查更新。',
  'upkeep.check': '检查更新',
  'upkeep.upToDate': 'Belay 已是最新版本。',
  'upkeep.available': '有可用更新',
  'upkeep.availableHelp': '请在终端中安装 {{version}}。智能体会继续运行。',
  'upkeep.changes': '变更内容',
  'upkeep.hostOutdated': '需要重启',
  'upkeep.hostOutdatedHelp': '运行期间安装了另一个构建。重启会保留所有智能体，随后此窗口将重新加载。',
  'upkeep.keeperOutdated': '终端守护进程已过时',
  'upkeep.keeperOutdatedHelp': '保持终端运行的进程来自上次更新之前。它会继续工作，并在没有会话运行时被替换。',
  'upkeep.damaged': '已将损坏的数据库移至别处',
  'upkeep.damagedHelp': '已改用一个空数据库。请按 `docs/upkeep.md` 还原备份，或删除此文件夹以放弃它：',
  'upkeep.upgraded': 'Belay 已更新。',
  'upkeep.reloadHelp': '完成当前操作后，请重新加载此窗口。',
  'upkeep.reload': '重新加载',
  'settingGroup.updates': '更新',
  'setting.updates.checkDaily': '每天向 Belay 的来源仓库检查一次更新',
};
