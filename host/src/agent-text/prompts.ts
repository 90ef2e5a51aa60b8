import { inEachLanguage } from './languages';

/** What Belay says in the user's name: after a usage limit, for a long prompt, and around review comments. */
export const promptTexts = inEachLanguage({
  en: {
    continuation: 'The usage limit has been reset. Continue where you left off.',
    pointer: (file: string) =>
      `My message is too long for this box, so it is in the file ${file} instead. Read it and do what it says.`,
    addressComments: (count: number) =>
      `Please address ${count > 1 ? 'these review comments' : 'this review comment'}.`,
    pathsStartAt: (folder: string) => `Paths start at ${folder}.`,
    removedLines: 'removed lines, by their old numbers',
    changedSince: 'these lines have changed since the comment was written',
  },
  'pt-BR': {
    continuation: 'O limite de uso foi renovado. Continue de onde parou.',
    pointer: (file) =>
      `Minha mensagem é longa demais para esta caixa, por isso está no arquivo ${file} agora. Leia-o e faça o que ele diz.`,
    addressComments: (count) =>
      `Atenda a ${count > 1 ? 'estes comentários' : 'este comentário'} de revisão, por favor.`,
    pathsStartAt: (folder) => `Os caminhos partem de ${folder}.`,
    removedLines: 'linhas removidas, pela numeração antiga',
    changedSince: 'estas linhas mudaram depois que o comentário foi escrito',
  },
  'zh-CN': {
    continuation: '用量上限已重置。请从中断的地方继续。',
    pointer: (file) => `我的消息太长，输入框放不下，所以写在了文件 ${file} 中。请阅读并照其中的要求去做。`,
    addressComments: (count) => `请处理${count > 1 ? '以下这些' : '这条'}审查评论。`,
    pathsStartAt: (folder) => `路径均相对于 ${folder}。`,
    removedLines: '已删除的行，按原行号',
    changedSince: '这些行在写下评论后已有变动',
  },
});

/** In any language, since the setting may have changed after one was scheduled. */
export const CONTINUATIONS = Object.values(promptTexts).map(({ continuation }) => continuation);
