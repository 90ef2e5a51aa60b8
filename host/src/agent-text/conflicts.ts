import type { Conflict, Language } from '@belay/sdk';
import { inEachLanguage } from './languages';
import { fileList, literal } from './quoting';

export const conflictTexts = inEachLanguage({
  en: {
    withBase: (base: string, files: readonly string[]) =>
      `This branch conflicts with ${literal(base)} in ${fileList(files, ' and more')}. ` +
      'Commit your work, merge that branch into this one, resolve each conflict so that both sides keep their intent, and commit the merge. ' +
      'Leave the other branch as it is.',
    withCheckout: (name: string, path: string, files: readonly string[]) =>
      `Your work would conflict with the work on ${literal(name)}, in ${literal(path)}, in ${fileList(files, ' and more')}. ` +
      'Read that side and, where you can, arrange your changes so that the two merge cleanly. Change nothing there.',
  },
  'pt-BR': {
    withBase: (base, files) =>
      `Este branch conflita com ${literal(base)} em ${fileList(files, ' e outros')}. ` +
      'Faça commit do seu trabalho, mescle aquele branch neste, resolva cada conflito preservando a intenção dos dois lados e faça commit da mesclagem. ' +
      'Deixe o outro branch como está.',
    withCheckout: (name, path, files) =>
      `Seu trabalho conflitaria com o de ${literal(name)}, que fica em ${literal(path)}, em ${fileList(files, ' e outros')}. ` +
      'Leia aquele lado e, onde puder, organize suas alterações para que os dois se mesclem sem conflito. Não altere nada lá.',
  },
  'zh-CN': {
    withBase: (base, files) =>
      `此分支与 ${literal(base)} 在 ${fileList(files, ' 等文件')} 中有冲突。` +
      '请先提交你的工作，把那个分支合并到此分支，逐个解决冲突并保留双方的意图，然后提交合并结果。不要改动那个分支。',
    withCheckout: (name, path, files) =>
      `你的改动会与 ${literal(name)}（位于 ${literal(path)}）上的改动在 ${fileList(files, ' 等文件')} 中冲突。` +
      '请阅读对方的改动，并尽量调整你的改动，使两者能顺利合并。不要修改那边的任何内容。',
  },
});

export function forecastPrompt(conflicts: readonly Conflict[], language: Language): string {
  const { withBase, withCheckout } = conflictTexts[language];
  return conflicts
    .map(({ name, path, files }) => (path === null ? withBase(name, files) : withCheckout(name, path, files)))
    .join('\n\n');
}
