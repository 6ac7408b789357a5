import { useState, type ReactNode } from "react";
import { useWrite } from "../api/queries";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";

interface Props {
  title: string;
  action: string;
  size?: "narrow" | "wide" | "sheet";
  danger?: boolean;
  write: (reason: string) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** A Decision, whose reason is kept with it. */
export function ReasonDialog({ write, children, ...dialog }: Props) {
  const [reason, setReason] = useState("");
  const decide = useWrite(() => write(reason), { onSuccess: dialog.onClose });
  return (
    <FormDialog
      {...dialog}
      busy={decide.isPending}
      error={decide.error}
      onSubmit={() => decide.mutate()}
    >
      {children}
      <Field label="Reason">
        <textarea required value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </FormDialog>
  );
}
