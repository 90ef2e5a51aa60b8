import type { tour as english } from '../en/tour';
import type { TranslationWithoutPlurals } from '../translation';

export const tour: TranslationWithoutPlurals<typeof english, 'tour'> = {
  'setting.tour.show': '在下次打开窗口时显示入门导览',
  'settingGroup.tour': '导览',
  'tour.name': '导览',
  'tour.replay': '查看导览',
  'tour.position': '{{step}} / {{total}}',
  'tour.back': '上一步',
  'tour.next': '下一步',
  'tour.done': '完成',
  'tour.skip': '跳过导览',

  'tour.start.title': '开始一项任务',
  'tour.start.text': '输入要做的事，按 Enter 即可。工作树让它与其他工作互不干扰，还可以让多个智能体比拼同一项任务。',
  'tour.watch.title': '看看谁需要你',
  'tour.watch.text': '每个智能体都有一张显示状态的卡片，等你处理的会变成琥珀色。关闭此窗口后它们仍会继续运行。',
  'tour.review.title': '审查并合入',
  'tour.review.text': '在终端旁查看差异并发回评论，然后通过工作树的菜单将其合入。Belay 移除的内容都可以还原。',
  'tour.find.title': '查找一切',
  'tour.find.text': '一次搜索即可找到任何会话、命令、文件和设置，也包括本导览。',
};
