import type { Errand, Language } from '@belay/sdk';
import { withoutControls } from '../base';
import { inEachLanguage } from './languages';
import { literal, quoted } from './quoting';

/** The prompts and notes of the relay. A refusal is an error, and stays where it is raised. */
export const errandTexts = inEachLanguage({
  en: {
    commandLine: "Belay's command line",
    session: (name: string) => `the session ${quoted(name)}`,
    header: (asker: string, command: string) =>
      ` from ${asker}, not from your user. Answer with Belay's reply tool or ${command}; otherwise your final message is the answer.]`,
    note: '[Belay note, not from your user]',
    answered: (name: string, ticket: string) => `${quoted(name)} has answered errand ${ticket}.`,
    heldUp: (name: string, ticket: string) => `${quoted(name)} waits on a person, which holds up errand ${ticket}.`,
    ended: (name: string, ticket: string) => `Errand ${ticket} to ${quoted(name)} has ended without an answer.`,
    collect: 'Collect with Belay\'s wait tool or `"$BELAY_BIN" wait TICKET`.',
    sharedFiles: (name: string, files: string) =>
      `The session ${quoted(name)} works in this checkout too, and has also changed ${files}. Read a shared file again before you edit it.`,
    answerCut: '\n[Belay cut this answer here, since it is too long.]',
  },
  'pt-BR': {
    commandLine: 'da linha de comando do Belay',
    session: (name) => `da sessão ${quoted(name)}`,
    header: (asker, command) =>
      ` vem ${asker}, não do seu usuário. Responda com a ferramenta reply do Belay ou com ${command}; caso contrário, sua mensagem final será a resposta.]`,
    note: '[Belay: aviso, não vem do seu usuário]',
    answered: (name, ticket) => `${quoted(name)} respondeu à incumbência ${ticket}.`,
    heldUp: (name, ticket) => `${quoted(name)} aguarda uma pessoa, o que atrasa a incumbência ${ticket}.`,
    ended: (name, ticket) => `A incumbência ${ticket} para ${quoted(name)} terminou sem resposta.`,
    collect: 'Recolha com a ferramenta wait do Belay ou com `"$BELAY_BIN" wait TICKET`.',
    sharedFiles: (name, files) =>
      `A sessão ${quoted(name)} também trabalha neste checkout e também alterou ${files}. Releia um arquivo compartilhado antes de editá-lo.`,
    answerCut: '\n[Belay cortou esta resposta aqui, por ser longa demais.]',
  },
  'zh-CN': {
    commandLine: 'Belay 的命令行',
    session: (name) => `会话 ${quoted(name)}`,
    header: (asker, command) =>
      ` 来自 ${asker}，不是来自你的用户。请用 Belay 的 reply 工具或 ${command} 答复；否则你的最后一条消息即为答复。]`,
    note: '[Belay 通知，不是来自你的用户]',
    answered: (name, ticket) => `${quoted(name)} 已答复委托 ${ticket}。`,
    heldUp: (name, ticket) => `${quoted(name)} 正在等待人工处理，委托 ${ticket} 因此受阻。`,
    ended: (name, ticket) => `发给 ${quoted(name)} 的委托 ${ticket} 已结束，没有答复。`,
    collect: '请用 Belay 的 wait 工具或 `"$BELAY_BIN" wait TICKET` 领取。',
    sharedFiles: (name, files) =>
      `会话 ${quoted(name)} 也在此工作目录中工作，并且也修改了 ${files}。编辑共用的文件前请先重新读取。`,
    answerCut: '\n[Belay 在此截断了这条答复，因为它太长。]',
  },
});

/** How an errand's prompt starts in every language, by which its turn is found in a transcript. */
export const errandMark = (ticket: string) => `[Belay errand ${ticket}`;

/** The header comes first, so that the task can never start the prompt. A task of one line stays one line. */
export function errandPrompt(
  { ticket, fromName, text }: Pick<Errand, 'ticket' | 'fromName' | 'text'>,
  language: Language,
): string {
  const { commandLine, session, header } = errandTexts[language];
  const opening = header(fromName === null ? commandLine : session(fromName), `\`"$BELAY_BIN" reply ${ticket} TEXT\``);
  const task = withoutControls(text).trim();
  return `${errandMark(ticket)}${opening}${task.includes('\n') ? '\n\n' : ' '}${task}`;
}

type Headline = Pick<Errand, 'ticket' | 'toName' | 'status'>;

export function inboxNote(news: readonly Headline[], hasResults: boolean, language: Language): string {
  const { note, answered, heldUp, ended, collect } = errandTexts[language];
  const headlines = news.map(({ ticket, toName, status }) => {
    if (status === 'answered') return answered(toName, ticket);
    return status === 'queued' || status === 'delivered' ? heldUp(toName, ticket) : ended(toName, ticket);
  });
  return [note, ...headlines, ...(hasResults ? [collect] : [])].join(' ');
}

export function sharedFilesNote(files: readonly string[], otherName: string, language: Language): string {
  const { note, sharedFiles } = errandTexts[language];
  return `${note} ${sharedFiles(otherName, files.map(literal).join(', '))}`;
}
