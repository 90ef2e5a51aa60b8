import { Command as CommandIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button, IconButton, useAction, type MenuItem } from '../kit';
import { t } from '../strings';
import { applies, type Command, type Target } from './command';
import { currentTarget, hintOf, runCommand } from './registry';

/** The items of a menu, from groups of commands. */
export function menuItems(groups: Command[][], target = currentTarget()): MenuItem[][] {
  const toItem = (command: Command): MenuItem => ({
    label: t(command.title),
    icon: command.icon,
    hint: hintOf(command),
    checked: command.checked?.(),
    run: () => void runCommand(command, target),
  });
  return groups.map((group) => group.filter((command) => applies(command, target)).map(toItem));
}

interface ControlProps {
  command: Command;
  /** What is selected, unless given. */
  target?: Target;
}

export function CommandButton({
  command,
  target,
  variant,
}: ControlProps & Pick<ComponentProps<typeof Button>, 'variant'>) {
  const { pending, run } = useAction();
  return (
    <Button
      variant={variant}
      icon={command.icon}
      hint={hintOf(command)}
      pending={pending}
      onClick={() => run(() => runCommand(command, target))}
    >
      {t(command.title)}
    </Button>
  );
}

export function CommandIconButton({ command, target }: ControlProps) {
  const { pending, run } = useAction();
  return (
    <IconButton
      icon={command.icon ?? CommandIcon}
      label={t(command.title)}
      hint={hintOf(command)}
      aria-busy={pending}
      onClick={() => run(() => runCommand(command, target))}
    />
  );
}
