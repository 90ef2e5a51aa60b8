import type { sandbox as english } from '../en/sandbox';
import type { Translation } from '../translation';

export const sandbox: Translation<typeof english> = {
  'sandbox.confine': 'Confinar ao checkout',
  'sandbox.help.commits':
    'Ele pode editar e fazer commits aqui, mas não alcança o resto da sua pasta pessoal. A rede continua aberta.',
  'sandbox.help.readOnly': 'No checkout principal o agente pode editar, mas para fazer commits precisa de um worktree.',
  'sandbox.help.none':
    'Ele pode editar esta pasta, mas não alcança o resto da sua pasta pessoal. A rede continua aberta.',
  'sandbox.wasConfined':
    'Uma sessão confinada trabalhou neste checkout e pode ter deixado configurações ou hooks que um agente não confinado executaria.',
  'sandbox.grants': 'Concessões neste projeto',
  'sandbox.grantsNone': 'nenhuma',
  'sandbox.grant.sshAgent': 'agente ssh',
  'sandbox.grant.githubToken': 'Token do GitHub',
  'sandbox.grant.readPaths': 'Caminhos para ler',
  'sandbox.grant.writePaths': 'Caminhos para alterar',
  'sandbox.gives.sshAgent': 'Ele pode entrar onde essas chaves entram, e ler seu known_hosts.',
  'sandbox.gives.githubToken': 'Ele pode fazer tudo o que seu token permite, em todos os repositórios.',
  'sandbox.gives.readPaths': 'Ele pode lê-los e, portanto, enviá-los para fora.',
  'sandbox.gives.writePaths': 'O que ele deixar ali pode ser executado fora do confinamento.',
  'sandbox.noKeys': 'Nenhum agente ssh com chaves foi encontrado.',
  'sandbox.pathsHint': 'Outros caminhos ficam nas configurações `sandbox.readPaths` e `sandbox.writePaths`.',
  'sandbox.mark': 'Confinada',
  'sandbox.markGranted': 'Confinada, com concessões: {{grants}}',
  'sandbox.resume': 'Retomar confinada',
  'sandbox.resumeUnconfined': 'Retomar sem confinamento…',
  'sandbox.resumeUnconfinedTitle': 'Retomar “{{name}}” sem confinamento?',
  'sandbox.resumeUnconfinedAction': 'Retomar sem confinamento',
};
