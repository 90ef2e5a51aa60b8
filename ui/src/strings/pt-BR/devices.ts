import type { devices as english } from '../en/devices';
import type { Translation } from '../translation';

export const devices: Translation<typeof english, 'devices'> = {
  'settingGroup.devices': 'Dispositivos pareados',
  'setting.devices.origin':
    'A origem HTTPS do seu túnel ou proxy, por onde chegam os dispositivos pareados; vazio para nenhuma',
  'devices.title': 'Dispositivos pareados',
  'devices.pair': 'Parear um celular…',
  'devices.pairTitle': 'Parear um celular',
  'devices.originHelp':
    'O Belay só atende nesta máquina. Aponte um túnel ou proxy HTTPS seu para {{target}} e informe o endereço dele aqui.',
  'devices.origin': 'Endereço do seu túnel ou proxy',
  'devices.name': 'Nome do dispositivo',
  'devices.nameHint': 'O tipo dele, como iPhone',
  'devices.showCode': 'Mostrar o código',
  'devices.code': 'Código QR do link de pareamento',
  'devices.scan':
    'Escaneie com o celular. Funciona uma vez, até {{until}}. Quem o usar poderá digitar nas suas sessões.',
  'devices.expired': 'O link expirou e nada foi pareado.',
  'devices.paired': '“{{name}}” foi pareado.',
  'devices.none': 'Nenhum dispositivo pareado',
  'devices.noneHelp': 'Pelo celular você pode atender os agentes, responder a eles e ler as alterações.',
  'devices.through': 'Por {{origin}}',
  'devices.noOrigin': 'Nenhum dispositivo pode se conectar enquanto `devices.origin` estiver vazio.',
  'devices.pairedAt': 'Pareado em {{when}}',
  'devices.lastSeen': 'Visto por último em {{when}}',
  'devices.connected': 'Conectado',
  'devices.revoke': 'Revogar',
  'devices.revokeTitle': 'Revogar “{{name}}”?',
  'devices.revokeHelp': 'Ele é desconectado na hora e precisa de um novo código para voltar.',
  'devices.lostHelp':
    'Os agentes continuam rodando, mas as teclas não são enviadas. Verifique sua rede e se o computador e o túnel estão ligados.',
  'devices.unpaired': 'Este dispositivo não está pareado',
  'devices.unpairedHelp': 'Execute isto no computador que roda o Belay e escaneie o código exibido.',
  'phone.back': 'Voltar à lista',
  'phone.empty': 'Nenhuma sessão',
  'phone.emptyHelp': 'Inicie uma no seu computador e ela aparece aqui.',
  'phone.keys': 'Teclas',
  'phone.up': 'Seta para cima',
  'phone.down': 'Seta para baixo',
  'phone.left': 'Seta para a esquerda',
  'phone.right': 'Seta para a direita',
  'phone.shiftTab': 'Shift+Tab',
};
