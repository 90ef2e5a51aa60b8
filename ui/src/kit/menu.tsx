import { Check, type LucideIcon } from 'lucide-react';
import { ContextMenu as Context, DropdownMenu as Dropdown } from 'radix-ui';
import { Fragment, useRef, type ReactElement } from 'react';
import { offerFocusHome } from './focus';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  hint?: string;
  /** Set for one of several choices. */
  checked?: boolean;
  run: () => void;
}

interface MenuProps {
  /** The items, in groups. It is asked only while the menu is open. */
  items: () => MenuItem[][];
  /** The button that opens the menu, or the area that does on a right click. */
  children: ReactElement;
}

type Parts = typeof Dropdown | typeof Context;

function Items({
  parts,
  items,
  choose,
}: {
  parts: Parts;
  items: MenuProps['items'];
  choose: (item: MenuItem) => void;
}) {
  const groups = items().filter((group) => group.length > 0);
  return groups.map((group, index) => (
    <Fragment key={index}>
      {index > 0 && <parts.Separator className={styles.separator} />}
      {group.map((item) => (
        <parts.Item
          key={item.label}
          className={styles.item}
          onSelect={() => choose(item)}
          {...(item.checked !== undefined && { role: 'menuitemradio', 'aria-checked': item.checked })}
        >
          {item.icon && <item.icon />}
          <span className="truncate">{item.label}</span>
          {item.hint && <kbd aria-hidden>{item.hint}</kbd>}
          {item.checked && <Check />}
        </parts.Item>
      ))}
    </Fragment>
  ));
}

/** The chosen item runs after the menu has let go of the focus, so that it can put the focus elsewhere. */
function Content({ parts, items }: { parts: Parts; items: MenuProps['items'] }) {
  const chosen = useRef<MenuItem>(undefined);
  const finish = (event: Event) => {
    event.preventDefault();
    offerFocusHome();
    chosen.current?.run();
    chosen.current = undefined;
  };
  return (
    <parts.Portal>
      <parts.Content className={styles.menu} collisionPadding={8} onCloseAutoFocus={finish}>
        <Items parts={parts} items={items} choose={(item) => (chosen.current = item)} />
      </parts.Content>
    </parts.Portal>
  );
}

export function Menu({ items, children }: MenuProps) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Content parts={Dropdown} items={items} />
    </Dropdown.Root>
  );
}

export function ContextMenu({ items, children }: MenuProps) {
  return (
    <Context.Root modal={false}>
      <Context.Trigger asChild>{children}</Context.Trigger>
      <Content parts={Context} items={items} />
    </Context.Root>
  );
}
