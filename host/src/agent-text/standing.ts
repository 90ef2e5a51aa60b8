import type { Language } from '@belay/sdk';
import { oneLine } from '../base';
import { inEachLanguage } from './languages';
import { quoted } from './quoting';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The line that tells how a session stands with its errands. */
export const standingTexts = inEachLanguage({
  en: {
    you: 'you',
    owes: (count: number, whom: string | null) =>
      `owes ${whom ? `${whom} ` : ''}${count === 1 ? 'an answer' : `${count} answers`}`,
    tasksOut: (count: number, stalled: number) =>
      `${counted(count, 'task')} out${stalled > 0 ? ` (${stalled} waiting)` : ''}`,
    toCollect: (count: number) => `${counted(count, 'answer')} to collect`,
    files: (count: number) => `${count} files`,
    shares: (files: string, names: string[]) => `shares ${files} with ${names.join(' and ')}`,
  },
  'pt-BR': {
    you: 'você',
    owes: (count, whom) => `deve ${counted(count, 'resposta')}${whom ? ` a ${whom}` : ''}`,
    tasksOut: (count, stalled) =>
      `${counted(count, 'tarefa')} em aberto${stalled > 0 ? ` (${stalled} aguardando)` : ''}`,
    toCollect: (count) => `${counted(count, 'resposta')} a recolher`,
    files: (count) => `${count} arquivos`,
    shares: (files, names) => `compartilha ${files} com ${names.join(' e ')}`,
  },
  'zh-CN': {
    you: '你',
    owes: (count, whom) => `${count} 个${whom ? `给 ${whom} 的` : ''}答复未完成`,
    tasksOut: (count, stalled) => `${count} 项任务已派出${stalled > 0 ? `（${stalled} 项等待中）` : ''}`,
    toCollect: (count) => `${count} 个答复待领取`,
    files: (count) => `${count} 个文件`,
    shares: (files, names) => `与 ${names.join('、')} 共用 ${files}`,
  },
});

export interface Standing {
  /** Who waits for each answer; null for the owner. */
  owedTo: readonly (string | null)[];
  tasksOut: number;
  /** Of the tasks out, those whose receiver waits on a person. */
  stalled: number;
  toCollect: number;
  shared: readonly { file: string; otherName: string }[];
}

export function errandLine({ owedTo, tasksOut, stalled, toCollect, shared }: Standing, language: Language) {
  const texts = standingTexts[language];
  const [creditor, ...otherCreditors] = new Set(owedTo);
  const whom = typeof creditor === 'string' ? quoted(creditor) : texts.you;
  const files = new Set(shared.map(({ file }) => file));
  const others = [...new Set(shared.map(({ otherName }) => quoted(otherName)))];
  const parts = [
    owedTo.length > 0 && texts.owes(owedTo.length, otherCreditors.length > 0 ? null : whom),
    tasksOut > 0 && texts.tasksOut(tasksOut, stalled),
    toCollect > 0 && texts.toCollect(toCollect),
    files.size > 0 && texts.shares(files.size === 1 ? oneLine([...files].join()) : texts.files(files.size), others),
  ];
  return parts.filter(Boolean).join(', ') || null;
}
