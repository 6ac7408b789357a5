import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import styles from "./Tabs.module.css";
import { number } from "./words";

interface Props<Name extends string> {
  label: string;
  tabs: readonly { name: Name; title: string; count?: number }[];
  current: Name;
  onChange: (name: Name) => void;
  /** Stands at the end of the strip. */
  aside?: ReactNode;
  /** The current tab's content. It fills the height that is left. */
  children: ReactNode;
}

export function Tabs<Name extends string>({
  label,
  tabs,
  current,
  onChange,
  aside,
  children,
}: Props<Name>) {
  return (
    <Radix.Root
      className={styles.tabs}
      value={current}
      onValueChange={(name) => onChange(name as Name)}
    >
      <div className="toolbar">
        <Radix.List className={styles.list} aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.name} value={tab.name}>
              {tab.title}
              {!!tab.count && <span className={styles.count}>{number(tab.count)}</span>}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      <Radix.Content className={styles.content} value={current} tabIndex={-1}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
