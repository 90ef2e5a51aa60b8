import {
  browserCheck,
  databaseCheck,
  gitCheck,
  hostCheck,
  keeperCheck,
  PluginChecks,
  portCheck,
  readingsCheck,
  setAsideCheck,
} from '../doctor';
import type { DoctorBundle } from '../doctor';
import { LoginShell } from '../environment';
import { silentLog } from '../log';
import { ghCheck } from '../pulls';
import { sandboxCheck } from '../sandbox';
import { Settings } from '../settings';
import { DATABASE, openForReading } from '../store';
import { MIGRATIONS } from './compose-host';
import { composeKernel } from './compose-kernel';

/** The registry of `belay doctor`, in the order shown. A feature adds its checks here. */
export const doctorChecks: DoctorBundle['doctorChecks'] = ({ home, installation }) => {
  const container = composeKernel(home, installation, silentLog());
  container.register(DATABASE, { useValue: openForReading(home.database, MIGRATIONS) });
  // Asking the login shell would start a keeper, and the shell that runs this command stands in well.
  container.register<Pick<LoginShell, 'read'>>(LoginShell, { useValue: { read: (env) => Promise.resolve(env) } });
  return [
    databaseCheck(MIGRATIONS),
    setAsideCheck,
    portCheck,
    hostCheck,
    keeperCheck,
    gitCheck,
    ghCheck,
    browserCheck(container.resolve(Settings)),
    sandboxCheck,
    ...container.resolve(PluginChecks).checks,
    readingsCheck,
  ];
};
