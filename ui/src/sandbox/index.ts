import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { resumeConfined, resumeUnconfined } from './sandbox-commands';
import { SandboxMark } from './sandbox-mark';

export { SandboxFields, useSandboxChoice } from './sandbox-fields';

export function installSandbox(): void {
  addSessionCommands([resumeConfined, resumeUnconfined]);
  fillSlot('cardMark', SandboxMark);
}
