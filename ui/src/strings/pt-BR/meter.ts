import type { meter as english } from '../en/meter';
import type { Translation } from '../translation';

export const meter: Translation<typeof english> = {
  'meter.context': 'Contexto: {{percent}}% usado',
  'meter.contextOf': 'Contexto: {{tokens}} de {{window}} tokens',
  'meter.contextTokens': 'Contexto: {{tokens}} tokens, de uma janela de tamanho desconhecido',
  'meter.cost': 'Custo desta conversa, segundo a própria CLI',
  'meter.estimate': 'Custo desta conversa, estimado por uma tabela de preços',
  'meter.about': '~{{usd}}',
  'meter.unpriced': 'Sem preço para {{models}}',
  'meter.noPrice': 'Sem preço',
  'meter.credits': '{{credits}} créditos',
  'meter.creditsHelp': 'Unidade do próprio provedor, que não é dinheiro',
  'meter.nothing': 'Nenhum uso registrado',
};
