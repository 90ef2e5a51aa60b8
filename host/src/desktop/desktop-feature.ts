import { inject, singleton } from 'tsyringe';
import { openInBrowser } from '../browser';
import type { Handlers } from '../operations';
import { ClosingNotice } from './closing-notice';
import { KeepAwake } from './keep-awake';

@singleton()
export class DesktopFeature {
  constructor(
    @inject(ClosingNotice) private readonly closingNotice: ClosingNotice,
    @inject(KeepAwake) private readonly keepAwake: KeepAwake,
  ) {}

  readonly handlers = {
    'desktop.attend': (_, { signal }) => ({ showClosingNotice: this.closingNotice.attend(signal) }),
    'desktop.openLink': ({ url }) => ({ opened: openInBrowser(url) }),
  } satisfies Handlers;

  start(): void {
    this.keepAwake.start();
  }
}
