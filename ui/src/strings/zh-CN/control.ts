import type { control as english } from '../en/control';
import type { TranslationWithoutPlurals } from '../translation';

export const control: TranslationWithoutPlurals<typeof english> = {
  'control.answers': '回答',
  'control.interrupt': '中断',
  'control.ask': '顺便提问…',
  'control.askTitle': '向“{{name}}”顺便提问',
  'control.askHelp': '它只依据对话作答，不使用工具。当前轮次照常进行，它也不会记住这次提问。',
  'control.askAction': '提问',
  'control.question': '问题',
  'control.exchanges': '问答',
  'control.done': '完成',
  'control.command': '运行斜杠命令…',
  'control.commandTitle': '“{{name}}”的斜杠命令',
  'control.commandHelp': '等智能体就绪，且没有草稿或对话框时才会输入。',
  'control.commandField': '命令',
  'control.tune': '更改模型或推理强度…',
  'control.tuneTitle': '“{{name}}”的模型和推理强度',
  'control.tuneHelp': '仅对此会话生效。CLI 已保存的默认值不变。',
  'control.tuneAction': '更改',
  'control.unchanged': '不变',
};
