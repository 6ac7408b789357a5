import { Copy } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { copy } from "../ui/clipboard";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { words } from "../ui/words";
import styles from "./administration.module.css";

export type Role = Schema<"Role">;

export const DUTIES: Record<Role, string> = {
  source_submitter: "Brings sources in",
  knowledge_curator: "Settles what a source is",
  rights_curator: "Settles what may be done with it",
  document_curator: "Checks the text and structure",
  retrieval_curator: "Checks the chunks",
  domain_curator: "Checks the meaning",
  regulatory_architect: "Decides on changes",
  knowledge_governance_approver: "Admits knowledge",
  hecate_operator: "Keeps the Gates running",
  platform_administrator: "Keeps people and settings",
};
export const ROLES = Object.keys(DUTIES) as Role[];

export const NAME = {
  required: true,
  maxLength: 100,
  pattern: "[a-z0-9][a-z0-9._@\\-]*",
  title: "Lower-case letters, digits, and . _ @ -",
};

interface TextProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint?: ReactNode;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, onChange, ...input }: TextProps) {
  return (
    <Field label={label} hint={hint}>
      <input autoComplete="off" {...input} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function DaysField(props: Pick<TextProps, "value" | "onChange">) {
  return (
    <TextField label="Days until it expires" type="number" required min={1} max={366} {...props} />
  );
}

interface PickerProps {
  offered?: Role[];
  chosen: Role[];
  onChange: (roles: Role[]) => void;
}

export function RolePicker({ offered = ROLES, chosen, onChange }: PickerProps) {
  return (
    <fieldset className={styles.picker}>
      <legend>Roles</legend>
      {ROLES.filter((role) => offered.includes(role)).map((role) => (
        <label key={role} className="row">
          <input
            type="checkbox"
            checked={chosen.includes(role)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, role] : chosen.filter((one) => one !== role))
            }
          />
          <span className="grow">{words(role)}</span>
          <span className="muted small">{DUTIES[role]}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function RoleList({ roles }: { roles: Role[] }) {
  if (!roles.length) return <span className="muted">No role</span>;
  return (
    <div className={styles.roles}>
      {ROLES.filter((role) => roles.includes(role)).map((role) => (
        <Badge key={role}>{words(role)}</Badge>
      ))}
    </div>
  );
}

export function Copyable({ label, value }: { label: string; value: string }) {
  return (
    <div className={styles.copyable}>
      <Field label={label}>
        <input readOnly value={value} onFocus={({ target }) => target.select()} />
      </Field>
      <Button icon={Copy} onClick={() => copy(value, "Copied.")}>
        Copy
      </Button>
    </div>
  );
}

interface HandoverProps {
  holder: string;
  token: string;
  onClose: () => void;
  children?: ReactNode;
}

export function Handover({ holder, token, onClose, children }: HandoverProps) {
  return (
    <Dialog title={`The token of ${holder}`} onClose={onClose}>
      <DialogBody>
        <Notice tone="amber">It is shown only now. {children}</Notice>
        <Copyable label="Token" value={token} />
        <Copyable label="Link that signs in" value={`${location.origin}/#token=${token}`} />
      </DialogBody>
    </Dialog>
  );
}
