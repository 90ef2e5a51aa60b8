import { container, type DependencyContainer } from 'tsyringe';
import { Home, Installation } from '../home';
import { Kernel, ROOT_CONTAINER } from '../kernel';
import { LOG, silentLog, type Log } from '../log';

/** The part of the composition root that plugins need, which is all that a command without a host gets. */
export function composeKernel(home: Home, installation: Installation, log: Log): DependencyContainer {
  return container
    .register(Home, { useValue: home })
    .register(Installation, { useValue: installation })
    .register(LOG, { useValue: log })
    .register(ROOT_CONTAINER, { useValue: container });
}

export async function loadKernelAlone(home: Home, installation: Installation): Promise<Kernel> {
  const kernel = composeKernel(home, installation, silentLog()).resolve(Kernel);
  await kernel.refresh();
  return kernel;
}
