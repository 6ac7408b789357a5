import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Dialog.module.css";
import { Refused } from "./Notice";

interface Props {
  title: string;
  /** A `sheet` stands at the right, and leaves the source in view. */
  size?: "narrow" | "wide" | "sheet" | "full";
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Its first field has the focus, which returns on closing. */
export function Dialog({ title, size = "narrow", onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const first = ["[data-autofocus]", "input:enabled, select:enabled, textarea:enabled"];
    first
      .map((one) => dialog?.querySelector<HTMLElement>(one))
      .find(Boolean)
      ?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={styles.dialog}
      data-size={size}
      aria-labelledby={heading}
      onClose={(event) => event.target === element.current && !element.current.open && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon={X} label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

export function DialogBody({ children }: { children: ReactNode }) {
  return <div className={styles.body}>{children}</div>;
}

interface FormProps extends Props {
  /** The verb on the button. */
  action: string;
  danger?: boolean;
  disabled?: boolean;
  busy: boolean;
  error: Error | null;
  onSubmit: () => void;
}

export function FormDialog({
  action,
  danger,
  disabled,
  busy,
  error,
  onSubmit,
  children,
  ...dialog
}: FormProps) {
  return (
    <Dialog {...dialog}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!busy && !disabled) onSubmit();
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.stopPropagation();
          event.currentTarget.requestSubmit();
        }}
      >
        <DialogBody>{children}</DialogBody>
        <footer>
          <div className={styles.error}>
            <Refused error={error} />
          </div>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button
            type="submit"
            kind={danger ? "danger" : "primary"}
            busy={busy}
            disabled={disabled}
            keys="$mod+Enter"
          >
            {action}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
