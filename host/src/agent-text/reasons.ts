import { oneLine } from '../base';
import { inEachLanguage } from './languages';
import { quoted } from './quoting';

/** Why an errand has no answer, or none yet. */
export const reasonTexts = inEachLanguage({
  en: {
    waitsOnPerson: (name: string, message: string) => `${quoted(name)} waits on a person: ${oneLine(message)}`,
    waitsOnErrands: (name: string) => `${quoted(name)} waits for errands of its own.`,
    interrupted: 'Its turn was interrupted. The errand stays open until it is answered or cancelled.',
    turnFailed: (why: string | null) => `Its turn failed${why ? `: ${oneLine(why)}` : '.'}`,
    limited: (why: string | null) =>
      `It reached a usage limit${why ? ` (${oneLine(why)})` : ''}. Should it go on later, ` +
      'its answer still comes under this ticket, unless you cancel the errand.',
    saidNothing: 'Its turn ended with no reply, and no final message that Belay could read.',
    turnMissed: "Its turn ended with no reply, and Belay could not tell that turn's final message from a later one's.",
    closedBefore: (name: string) => `${quoted(name)} closed before the errand reached it.`,
    closedAfter: (name: string) => `${quoted(name)} closed before it answered.`,
    unconfirmed: 'It was sent and started no turn, so whether it arrived is unknown. It is not sent again.',
    unqueued: "It was taken out of the receiver's queue.",
    cancelledBy: (name: string | null) => `${name === null ? 'The owner' : quoted(name)} withdrew it.`,
  },
  'pt-BR': {
    waitsOnPerson: (name, message) => `${quoted(name)} aguarda uma pessoa: ${oneLine(message)}`,
    waitsOnErrands: (name) => `${quoted(name)} aguarda suas próprias incumbências.`,
    interrupted: 'O turno foi interrompido. A incumbência fica aberta até ser respondida ou cancelada.',
    turnFailed: (why) => `O turno falhou${why ? `: ${oneLine(why)}` : '.'}`,
    limited: (why) =>
      `A sessão atingiu um limite de uso${why ? ` (${oneLine(why)})` : ''}. Se ela continuar depois, ` +
      'a resposta ainda virá por este ticket, a menos que você cancele a incumbência.',
    saidNothing: 'O turno terminou sem resposta e sem mensagem final que o Belay pudesse ler.',
    turnMissed:
      'O turno terminou sem resposta, e o Belay não distinguiu a mensagem final dele da de um turno posterior.',
    closedBefore: (name) => `${quoted(name)} fechou antes de receber a incumbência.`,
    closedAfter: (name) => `${quoted(name)} fechou antes de responder.`,
    unconfirmed: 'Foi enviada e não iniciou nenhum turno, então não se sabe se chegou. Não será reenviada.',
    unqueued: 'Foi retirada da fila do destinatário.',
    cancelledBy: (name) => `${name === null ? 'O proprietário' : quoted(name)} a retirou.`,
  },
  'zh-CN': {
    waitsOnPerson: (name, message) => `${quoted(name)} 正在等待人工处理：${oneLine(message)}`,
    waitsOnErrands: (name) => `${quoted(name)} 正在等待它自己发出的委托。`,
    interrupted: '其轮次被中断。委托在得到答复或被取消前仍然有效。',
    turnFailed: (why) => `其轮次失败${why ? `：${oneLine(why)}` : '。'}`,
    limited: (why) =>
      `它达到了用量上限${why ? `（${oneLine(why)}）` : ''}。如果它之后继续，答复仍会通过此 ticket 送达，除非你取消委托。`,
    saidNothing: '其轮次已结束，既没有答复，也没有 Belay 能读取的最后一条消息。',
    turnMissed: '其轮次已结束但没有答复，Belay 也无法区分该轮与之后轮次的最后一条消息。',
    closedBefore: (name) => `${quoted(name)} 在收到委托前已关闭。`,
    closedAfter: (name) => `${quoted(name)} 在答复前已关闭。`,
    unconfirmed: '委托已发送但未开始新的轮次，无法确定是否送达。不会重新发送。',
    unqueued: '委托已从接收方的队列中移除。',
    cancelledBy: (name) => `${name === null ? '所有者' : `${quoted(name)} `}撤回了它。`,
  },
});

export type ReasonTexts = typeof reasonTexts.en;
