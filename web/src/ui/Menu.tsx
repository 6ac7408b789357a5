import * as Dropdown from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import { useRef, type ReactElement, type ReactNode } from "react";
import { Keys } from "../keys/Keys";
import styles from "./Menu.module.css";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  keys?: string;
  note?: ReactNode;
  disabled?: boolean;
  danger?: boolean;
  /** Draws a line above the item. */
  apart?: boolean;
  run: () => void;
}

interface Props extends Pick<Dropdown.DropdownMenuProps, "open" | "onOpenChange"> {
  /** The Button that opens it. */
  children: ReactElement;
  heading?: string;
  items: MenuItem[];
}

export function Menu({ children, heading, items, ...state }: Props) {
  // An item runs once the focus is back on the button, so that a dialog can return it there.
  const chosen = useRef<MenuItem>(null);
  const runChosen = () => {
    if (chosen.current) setTimeout(chosen.current.run);
    chosen.current = null;
  };
  return (
    // A modal menu injects a style sheet, which the content security policy refuses.
    <Dropdown.Root modal={false} {...state}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className={styles.menu}
          align="end"
          sideOffset={4}
          onCloseAutoFocus={runChosen}
        >
          {heading && <Dropdown.Label className="overline">{heading}</Dropdown.Label>}
          {items.map((item) => (
            <Dropdown.Item
              key={item.label}
              disabled={item.disabled}
              data-danger={item.danger || undefined}
              data-apart={item.apart || undefined}
              onSelect={() => (chosen.current = item)}
            >
              {item.icon && <item.icon />}
              <span className="grow">{item.label}</span>
              {item.note && <span className="muted small">{item.note}</span>}
              {item.keys && <Keys keys={item.keys} hint />}
            </Dropdown.Item>
          ))}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
