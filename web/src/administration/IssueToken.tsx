import { useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useMe } from "../session/session";
import { FormDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { DaysField, Handover, RolePicker, TextField } from "./fields";

interface Props {
  actor: Schema<"ActorView">;
  onClose: () => void;
}

export function IssueToken({ actor, onClose }: Props) {
  const isOwn = useMe().name === actor.name;
  const [label, setLabel] = useState("");
  const [days, setDays] = useState("90");
  const [roles, setRoles] = useState(actor.roles);
  const [readOnly, setReadOnly] = useState(false);
  const body = {
    holder: actor.name,
    label: label.trim() || null,
    days: Number(days),
    roles: roles.length < actor.roles.length ? roles : null,
    read_only: readOnly,
  };
  const issue = useWrite(() => reply(api.POST("/pp/tokens", { body })));
  if (issue.data?.token)
    return <Handover holder={actor.name} token={issue.data.token} onClose={onClose} />;
  return (
    <FormDialog
      title={isOwn ? "Issue yourself a token" : `Issue a token to ${actor.name}`}
      action="Issue"
      busy={issue.isPending}
      error={issue.error}
      onSubmit={() => issue.mutate()}
      onClose={onClose}
    >
      <TextField label="What it is for" maxLength={500} value={label} onChange={setLabel} />
      <DaysField value={days} onChange={setDays} />
      {actor.roles.length > 1 && (
        <RolePicker offered={actor.roles} chosen={roles} onChange={setRoles} />
      )}
      <label className="row">
        <input type="checkbox" checked={readOnly} onChange={() => setReadOnly(!readOnly)} />
        Read-only
      </label>
      {!isOwn && actor.kind === "person" && (
        <Notice tone="amber">
          It acts in their name. They and the audit trail will see that you issued it.
        </Notice>
      )}
    </FormDialog>
  );
}
