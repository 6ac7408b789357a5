import { useState } from "react";
import { api, everyItem, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { refreshMe } from "../session/session";
import { Badge } from "../ui/Badge";
import { Dialog, DialogBody, FormDialog } from "../ui/Dialog";
import { Field, options } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { moment } from "../ui/words";
import { Handover, NAME, RoleList, RolePicker, TextField, type Role } from "./fields";
import { useSetting } from "./reads";
import { Table } from "./Section";

interface Props {
  actor: Schema<"ActorView">;
  onClose: () => void;
}

const KINDS = ["person", "service", "agent"] as const;
const ADDRESS = {
  label: "Email address",
  type: "email",
  hint: "For notifications, and to recognise them at their first single sign-on.",
};

export function AddActor({ onClose }: Pick<Props, "onClose">) {
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [kind, setKind] = useState<Schema<"ActorKind">>("person");
  const [roles, setRoles] = useState<Role[]>([]);
  const add = useWrite(() =>
    reply(api.POST("/pp/actors", { body: { name, kind, roles, email: email || null } })),
  );
  if (add.data?.token)
    return (
      <Handover holder={name} token={add.data.token} onClose={onClose}>
        It lasts 90 days.
      </Handover>
    );
  return (
    <FormDialog
      title="Add someone"
      action="Add"
      busy={add.isPending}
      error={add.error}
      onSubmit={() => add.mutate()}
      onClose={onClose}
    >
      <TextField label="Name" hint="It never changes." {...NAME} value={name} onChange={setName} />
      <Field label="Kind">
        <select value={kind} onChange={({ target }) => setKind(target.value as typeof kind)}>
          {options(KINDS)}
        </select>
      </Field>
      <TextField {...ADDRESS} value={email} onChange={setEmail} />
      <RolePicker chosen={roles} onChange={setRoles} />
    </FormDialog>
  );
}

export function ChangeActor({ actor, onClose }: Props) {
  const [email, setEmail] = useState(actor.email ?? "");
  const [roles, setRoles] = useState(actor.roles);
  const change = useWrite(
    () =>
      api.POST("/pp/actors/{name}", {
        params: { path: { name: actor.name } },
        headers: ifMatch(actor.version),
        body: { roles, email },
      }),
    { onSuccess: () => refreshMe().then(onClose) },
  );
  return (
    <FormDialog
      title={`Change ${actor.name}`}
      action="Save"
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      {actor.federated && <Notice>Their groups set these again at their next sign-in.</Notice>}
      <TextField {...ADDRESS} value={email} onChange={setEmail} />
      <RolePicker chosen={roles} onChange={setRoles} />
    </FormDialog>
  );
}

export function ActorHistory({ actor: { name }, onClose }: Props) {
  const changes = useSetting(["changes", name], () =>
    everyItem((cursor) =>
      api.GET("/pp/actors/{name}/changes", { params: { path: { name }, query: { cursor } } }),
    ),
  );
  return (
    <Dialog title={`The history of ${name}`} size="wide" onClose={onClose}>
      <DialogBody>
        <Await query={changes} what="the history">
          {(rows) => (
            <Table columns={["From", "Changed by", "Roles"]}>
              {rows.toReversed().map((one) => (
                <tr key={one.version}>
                  <td>{moment(one.recorded_at)}</td>
                  <td>{one.cause === "sign_in" ? "Their groups" : one.changed_by}</td>
                  <td>
                    {one.active ? (
                      <RoleList roles={one.roles} />
                    ) : (
                      <Badge tone="red">Deactivated</Badge>
                    )}
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </Await>
      </DialogBody>
    </Dialog>
  );
}
