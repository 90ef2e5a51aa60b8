import type { Language } from '@belay/sdk';
import { inEachLanguage } from './languages';

export const confinementTexts = inEachLanguage({
  en: {
    walls: 'You are confined: you can change only your checkout, a private home and a private /tmp.',
    commits: "You can commit, but not change the repository's configuration or hooks.",
    readOnly: 'This is a main checkout, whose git folder is read-only: you can edit, but not stage or commit.',
    wayOut:
      "The user's own files, credentials and other checkouts are out of reach on purpose, so when you need one, " +
      'ask your user rather than look for a way round. You can open and task only confined sessions.',
  },
  'pt-BR': {
    walls: 'Você está confinado: só pode alterar seu checkout, uma pasta pessoal privada e um /tmp privado.',
    commits: 'Você pode fazer commits, mas não alterar a configuração nem os hooks do repositório.',
    readOnly:
      'Este é um checkout principal, cuja pasta do git é somente leitura: você pode editar, mas não fazer stage nem commit.',
    wayOut:
      'Os arquivos, as credenciais e os outros checkouts do usuário estão fora de alcance de propósito; se precisar de algum, ' +
      'peça ao seu usuário em vez de procurar um contorno. Você só pode abrir e incumbir sessões confinadas.',
  },
  'zh-CN': {
    walls: '你处于隔离状态：只能修改你的工作目录、私有主目录和私有 /tmp。',
    commits: '你可以提交，但不能修改仓库的配置或钩子。',
    readOnly: '这是主工作目录，其 git 文件夹为只读：你可以编辑，但不能暂存或提交。',
    wayOut:
      '用户自己的文件、凭据和其他工作目录是有意不让你访问的；需要时请询问你的用户，不要设法绕过。' +
      '你只能打开和委托隔离的会话。',
  },
});

/** `git` is the value of BELAY_SANDBOX. */
export function confinedBriefing(git: string, language: Language): string {
  const texts = confinementTexts[language];
  return [texts.walls, ...(git === 'commits' || git === 'readOnly' ? [texts[git]] : []), texts.wayOut].join(' ');
}
