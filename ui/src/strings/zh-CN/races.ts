import type { races as english } from '../en/races';
import type { TranslationWithoutPlurals } from '../translation';

export const races: TranslationWithoutPlurals<typeof english> = {
  'races.against': '同时比拼',
  'races.help': '它们各自在独立的工作树中完成此任务，由你比较后保留一个。',
  'races.worktreeHelp': '每个智能体一个，分支以其名称命名。',
  'races.start': '启动 {{count}} 个智能体',
  'races.needsTask': '比拼需要一项任务。请将其填为第一条提示词。',
  'races.bar': '{{name}} 的比拼情况',
  'races.timeHelp': '工作时长，不含等你的时间',
  'races.compare': '对比比拼结果…',
  'races.title': '比拼：{{title}}',
  'races.contender': '智能体',
  'races.state': '状态',
  'races.decided': '这场比拼已有结果。',
  'races.sideBySide': '并排显示比拼',
  'races.keep': '保留这个，丢弃其余…',
  'races.keepShort': '保留',
  'races.keepNamed': '保留 {{name}}，丢弃其余',
  'races.keepTitle': '保留 {{name}}？',
  'races.keepHelp': '这会关闭 {{names}} 并丢弃相应的改动，{{days}} 天内可以还原。',
  'races.keepAction': '丢弃其余',
  'races.kept': '已保留 {{name}}。',
  'races.restore': '还原其余',
};
