import type { tour as english } from '../en/tour';
import type { Translation } from '../translation';

export const tour: Translation<typeof english, 'tour'> = {
  'setting.tour.show': 'Mostrar o tour de boas-vindas na próxima janela',
  'settingGroup.tour': 'Tour',
  'tour.name': 'Tour',
  'tour.replay': 'Fazer o tour',
  'tour.position': '{{step}} de {{total}}',
  'tour.back': 'Voltar',
  'tour.next': 'Avançar',
  'tour.done': 'Concluir',
  'tour.skip': 'Pular o tour',

  'tour.start.title': 'Inicie uma tarefa',
  'tour.start.text':
    'Escreva o que você quer e pressione Enter. Um worktree a separa dos outros trabalhos, e vários agentes podem disputar a mesma tarefa.',
  'tour.watch.title': 'Veja quem precisa de você',
  'tour.watch.text':
    'Cada agente tem um cartão com seu estado. O que aguarda você fica âmbar. Todos continuam rodando quando esta janela fecha.',
  'tour.review.title': 'Revise e integre',
  'tour.review.text':
    'Leia o diff ao lado do terminal e devolva comentários. Depois integre o worktree pelo menu dele. Tudo o que o Belay remove pode ser restaurado.',
  'tour.find.title': 'Encontre qualquer coisa',
  'tour.find.text': 'Uma só busca alcança toda sessão, comando, arquivo e configuração, e também este tour.',
};
