import { installDock } from '../dock';

export function installReview(): void {
  installDock();
}
