import { useState, type ReactNode } from "react";
import type { Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { inDays } from "../review/forms/fields";
import { Badge, type Tone } from "../ui/Badge";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { toast } from "../ui/toasts";
import { plain, words } from "../ui/words";
import styles from "./task.module.css";

export const HIDDEN = "Hidden, as it may quote the source.";

interface PartProps {
  title: string;
  /** What to say while it has no entries. */
  empty: string;
  action?: ReactNode;
  children: ReactNode[];
}

export function Part({ title, empty, action, children }: PartProps) {
  return (
    <section className={styles.part} aria-label={title}>
      <header className="row">
        <h3 className="grow">{title}</h3>
        {action}
      </header>
      {children.length ? <ul>{children}</ul> : <p className="muted small">{empty}</p>}
    </section>
  );
}

interface EntryProps {
  head: ReactNode;
  badge?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Entry({ head, badge, actions, children }: EntryProps) {
  return (
    <li className={styles.entry}>
      <div className={styles.head}>
        <div className="grow">{head}</div>
        {badge}
      </div>
      <div className={styles.foot}>
        <div className="muted small">{children}</div>
        <div className={styles.actions}>{actions}</div>
      </div>
    </li>
  );
}

const TERMS: Record<Schema<"Term">, Tone> = { in_force: "green", expired: "grey", revoked: "red" };

export function TermBadge({ term }: { term: Schema<"Term"> }) {
  return <Badge tone={TERMS[term]}>{words(term)}</Badge>;
}

interface AskProps {
  /** On the button that opens the dialog. */
  label: string;
  title: string;
  action?: string;
  done: string;
  danger?: boolean;
  send: (form: FormData) => Promise<unknown>;
  children: ReactNode;
}

/** A button that asks for a few fields, and sends them. */
export function Ask({ label, ...form }: AskProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <Asking {...form} onClose={() => setOpen(false)} />}
    </>
  );
}

function Asking(props: Omit<AskProps, "label"> & { onClose: () => void }) {
  const { title, action = title, done, danger, send, onClose, children } = props;
  const [fields, setFields] = useState<HTMLFieldSetElement | null>(null);
  const write = useWrite(() => send(new FormData(fields?.form ?? undefined)), {
    onSuccess: () => {
      toast(done);
      onClose();
    },
  });
  return (
    <FormDialog
      {...{ title, action, danger, onClose }}
      busy={write.isPending}
      error={write.error && new Error(plain(write.error.message))}
      onSubmit={write.mutate}
    >
      <fieldset className="stack" ref={setFields}>
        {children}
      </fieldset>
    </FormDialog>
  );
}

export function textOf(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}

export function Words({ label, optional }: { label: string; optional?: boolean }) {
  return (
    <Field label={optional ? `${label} (optional)` : label}>
      <textarea name="words" required={!optional} maxLength={20_000} />
    </Field>
  );
}

export function Until({ days, most, hint }: { days: number; most: number; hint?: string }) {
  return (
    <Field label="Until the end of" hint={hint}>
      <input
        type="date"
        name="until"
        required
        min={inDays(0)}
        max={inDays(most)}
        defaultValue={inDays(days)}
      />
    </Field>
  );
}
