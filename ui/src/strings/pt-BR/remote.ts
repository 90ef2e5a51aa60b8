import type { remote as english } from '../en/remote';
import type { Translation } from '../translation';

export const remote: Translation<typeof english> = {
  'remote.runsOn': 'Em execução em {{machine}}, via ssh',
  'remote.appName': 'Belay em {{machine}}',
  'remote.title': '{{name}} · Belay em {{machine}}',
  'remote.lostHelp':
    'Os agentes continuam em execução, mas as teclas não são enviadas. Se isso continuar, execute `belay ssh {{machine}}` de novo.',
};
