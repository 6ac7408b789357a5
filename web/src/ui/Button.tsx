import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Keys } from "../keys/Keys";
import styles from "./Button.module.css";

interface Props extends ComponentProps<"button"> {
  kind?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  /** A shortcut to show. `useShortcuts` binds it. */
  keys?: string;
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button(props: Props) {
  const { kind = "plain", small, icon, label, keys, busy, className, children, ...rest } = props;
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={busy || undefined}
      data-kind={kind}
      data-small={small || undefined}
      data-square={!children || undefined}
      className={`${styles.button} ${className ?? ""}`}
      {...rest}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {Icon && <Icon className={busy ? styles.turning : undefined} />}
      {children}
      {keys && <Keys keys={keys} hint />}
    </button>
  );
}
