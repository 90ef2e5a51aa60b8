import type { upkeep as english } from '../en/upkeep';
import type { Translation } from '../translation';

export const upkeep: Translation<typeof english, 'updates'> = {
  'upkeep.show': 'Versão e atualizações…',
  'upkeep.help':
    'O Belay só procura atualizações quando você pede, a menos que a verificação diária esteja ativada nas configurações.',
  'upkeep.check': 'Procurar atualizações',
  'upkeep.upToDate': 'O Belay está atualizado.',
  'upkeep.available': 'Há uma atualização disponível',
  'upkeep.availableHelp': 'Instale a versão {{version}} em um terminal. Seus agentes continuam em execução.',
  'upkeep.changes': 'O que mudou',
  'upkeep.hostOutdated': 'É preciso reiniciar',
  'upkeep.hostOutdatedHelp':
    'Outra versão foi instalada enquanto esta estava em execução. Reiniciar mantém todos os agentes, e esta janela é recarregada em seguida.',
  'upkeep.keeperOutdated': 'O keeper está desatualizado',
  'upkeep.keeperOutdatedHelp':
    'O processo que mantém seus terminais é anterior à última atualização. Ele continua funcionando e será substituído quando nenhuma sessão estiver em execução.',
  'upkeep.damaged': 'Um banco de dados danificado foi posto de lado',
  'upkeep.damagedHelp':
    'Um banco vazio tomou o lugar dele. Restaure um backup como descrito em `docs/upkeep.md`, ou remova esta pasta para seguir sem ele:',
  'upkeep.upgraded': 'O Belay foi atualizado.',
  'upkeep.reloadHelp': 'Recarregue esta janela quando terminar aqui.',
  'upkeep.reload': 'Recarregar',
  'settingGroup.updates': 'Atualizações',
  'setting.updates.checkDaily': 'Procurar novidades uma vez por dia no repositório de onde o Belay veio',
};
