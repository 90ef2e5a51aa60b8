import type { desktop as english } from '../en/desktop';
import type { Translation } from '../translation';

export const desktop: Translation<typeof english> = {
  'desktop.quit': 'Sair do Belay…',
  'desktop.quitTitle': 'Sair do Belay?',
  'desktop.quitTitleOn': 'Sair do Belay em {{machine}}?',
  'desktop.quitHelp':
    'Todas as sessões são encerradas e suspensas, e podem ser retomadas depois. Para deixar os agentes em execução, apenas feche a janela.',
  'desktop.quitNow': 'Sair',
  'desktop.quitAnyway': 'Sair mesmo assim',
  'desktop.stillBusy_one': '{{count}} sessão ainda está trabalhando e será interrompida.',
  'desktop.stillBusy_other': '{{count}} sessões ainda estão trabalhando e serão interrompidas.',
  'desktop.busyList': 'Ainda trabalhando',
  'desktop.hasQuit': 'O Belay foi encerrado',
  'desktop.hasQuitHelp': 'As sessões estão suspensas. Você pode fechar esta página ou iniciar o Belay de novo:',
  'desktop.keptRunning': 'Seus agentes continuaram em execução enquanto a janela estava fechada.',
  'desktop.keptRunningHelp': 'Eles só param quando você sai do Belay.',
};
