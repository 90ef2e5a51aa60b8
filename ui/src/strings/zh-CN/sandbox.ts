import type { sandbox as english } from '../en/sandbox';
import type { TranslationWithoutPlurals } from '../translation';

export const sandbox: TranslationWithoutPlurals<typeof english> = {
  'sandbox.confine': '隔离在工作目录内',
  'sandbox.help.commits': '它可以在这里编辑和提交，但无法访问你主目录的其余部分。网络不受限制。',
  'sandbox.help.readOnly': '在主工作目录中，智能体可以编辑但不能提交；提交需要工作树。',
  'sandbox.help.none': '它可以编辑此文件夹，但无法访问你主目录的其余部分。网络不受限制。',
  'sandbox.wasConfined': '曾有隔离会话在此工作目录中工作，可能留下了会被未隔离智能体执行的设置或钩子。',
  'sandbox.grants': '此项目的授权',
  'sandbox.grantsNone': '无',
  'sandbox.grant.sshAgent': 'ssh 代理',
  'sandbox.grant.githubToken': 'GitHub 令牌',
  'sandbox.grant.readPaths': '可读取的路径',
  'sandbox.grant.writePaths': '可修改的路径',
  'sandbox.gives.sshAgent': '它可以登录这些密钥能登录的任何地方，并读取你的 known_hosts。',
  'sandbox.gives.githubToken': '它可以在所有仓库中执行你的令牌允许的一切操作。',
  'sandbox.gives.readPaths': '它可以读取这些内容，因此也能将其外传。',
  'sandbox.gives.writePaths': '它留在这些位置的内容可能会在隔离之外运行。',
  'sandbox.noKeys': '未找到持有密钥的 ssh 代理。',
  'sandbox.pathsHint': '更多路径可在设置 `sandbox.readPaths` 和 `sandbox.writePaths` 中指定。',
  'sandbox.mark': '已隔离',
  'sandbox.markGranted': '已隔离，授权：{{grants}}',
  'sandbox.resume': '以隔离方式恢复',
  'sandbox.resumeUnconfined': '不隔离恢复…',
  'sandbox.resumeUnconfinedTitle': '恢复“{{name}}”且不再隔离？',
  'sandbox.resumeUnconfinedAction': '不隔离恢复',
};
