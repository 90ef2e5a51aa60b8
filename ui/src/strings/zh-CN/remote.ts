import type { remote as english } from '../en/remote';
import type { TranslationWithoutPlurals } from '../translation';

export const remote: TranslationWithoutPlurals<typeof english> = {
  'remote.runsOn': '通过 ssh 运行于 {{machine}}',
  'remote.appName': '{{machine}} 上的 Belay',
  'remote.title': '{{name}} · {{machine}} 上的 Belay',
  'remote.lostHelp': '智能体仍在运行，但按键不会发送。如果持续如此，请重新运行 `belay ssh {{machine}}`。',
};
